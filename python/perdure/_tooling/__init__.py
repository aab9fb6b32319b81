"""What the command line and the web page share: reading what people type, and telling them what a run did."""
