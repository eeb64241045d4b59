"""The `klaverjas` command."""
