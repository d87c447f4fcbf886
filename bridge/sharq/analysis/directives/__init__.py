"""One module per directive. `registry` lists them."""
