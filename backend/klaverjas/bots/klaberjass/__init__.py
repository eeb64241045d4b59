"""The computer player for two-player Klaberjass: it solves every imagined deal exactly."""
