"""A local web page that shows a source's PDF pages, and redraws them when its files change."""
