"""Homework: alpha-beta. Fill in the function, and hand this file in under your own name.

A tree is a whole number (a leaf), or a list of trees (the children of a node). Leaves may lie at any depth.
MAX moves at the root and wants the highest leaf. MIN moves below that and wants the lowest, and so on in turn.

Check your work with:  plymeter check -e python:file=template.py --move
"""
import math


def alphabeta(node, alpha, beta, is_max):
    """Returns (value, move). The move is the index of a best child, counted from 0, or None at a leaf.

    MAX is already sure of `alpha` elsewhere, and MIN of `beta`. Skip the children that cannot matter.
    `isinstance(node, list)` tells an inner node from a leaf.
    """
    raise NotImplementedError("your code goes here")


if __name__ == "__main__":
    print(alphabeta([[3, 12, 8], [2, [4, 6]], 1], -math.inf, math.inf, True))  # should be (3, 0)
