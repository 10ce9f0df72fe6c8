"""Reading and writing blind structures, in whatever form people keep them."""
