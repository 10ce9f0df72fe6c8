"""Reading and writing tables and text, whatever they hold. Nothing here touches the club file."""
