"""What people write: dungeons, characters and tables, checked by pydantic on the way in."""
