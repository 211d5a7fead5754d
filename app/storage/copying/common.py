"""What copying needs on either kind of database."""

from sqlalchemy import MetaData, Table
from sqlalchemy.ext.asyncio import AsyncConnection

LATEST_EPOCH = "SELECT coalesce(max(epoch), 0) FROM rooms"
# After this a running server finds that it has lost every room, and loads each afresh.
RAISE_EPOCHS = "UPDATE rooms SET epoch = epoch + {latest} + 1"


async def reflect(db: AsyncConnection, only: list[str] | None = None) -> list[Table]:
    """Describes the tables as they are, parents first."""
    metadata = MetaData()
    await db.run_sync(metadata.reflect, only=only)
    return metadata.sorted_tables
