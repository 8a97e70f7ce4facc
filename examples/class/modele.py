"""Devoir : alpha-bêta. Complétez la fonction, et rendez ce fichier sous votre nom.

Un arbre est un entier (une feuille), ou une liste d'arbres (les fils d'un nœud). Les feuilles peuvent être à toute
profondeur. MAX joue à la racine et veut la plus haute feuille. MIN joue en dessous et veut la plus basse, et ainsi
de suite.

Vérifiez votre travail avec :  plymeter check -e python:file=modele.py --move --lang fr
"""
import math


def alphabeta(noeud, alpha, beta, est_max):
    """Renvoie (valeur, coup). Le coup est l'indice d'un meilleur fils, à partir de 0, ou None pour une feuille.

    MAX est déjà sûr d'obtenir `alpha` ailleurs, et MIN `beta`. Sautez les fils qui ne peuvent rien changer.
    `isinstance(noeud, list)` distingue un nœud interne d'une feuille.
    """
    raise NotImplementedError("votre code va ici")


if __name__ == "__main__":
    print(alphabeta([[3, 12, 8], [2, [4, 6]], 1], -math.inf, math.inf, True))  # doit donner (3, 0)
