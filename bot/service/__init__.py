"""What the cogs share: routing, replies, layout, playing a move, boards, timers and workers."""
