"""The operator's page. It does not exist until KLAVERJAS_ADMIN_PASSWORD is set."""
