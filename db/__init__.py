"""Storage: the connection, the migrations, and one store per subject."""
