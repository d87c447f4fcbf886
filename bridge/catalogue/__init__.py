"""Every diagnostic that uibridge can give, one module per subject. A released code never changes its meaning."""
