"""Results as pages of tables and plots: what is on each command's page, and the two ways to show one."""
