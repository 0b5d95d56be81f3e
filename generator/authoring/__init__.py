"""Help with writing content: starter files, an editor's schema, explanations, and a check of the installation."""
