"""Planning a night: the designer of blinds, the forecast of the finish, and the chip case."""
