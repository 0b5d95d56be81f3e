"""Orders the stages: load, check the rules, render, press, write."""
