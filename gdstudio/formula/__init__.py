"""Typed formulas: parsed, differentiated and interpreted, but never run as code."""
