"""Reads a class's Python: who is a student (search_list.py), and how to call their search (marker.py).

plymeter holds these modules in its own file, and ../scripts.c starts them.
"""
