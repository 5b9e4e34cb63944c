"""Talking to members: replies, pages, forms, errors, permissions and locales."""
