"""What the names in a student's code say. Each pattern is searched for in plain(name)."""
import re
import unicodedata

PRUNING = r"al(ph|f)a_?beta|(^|_)ab($|_)|prun|elag"
MINIMAX = r"min_?i?_?max|nega_?max"
MOVE = r"move|coup(?!ure|e)|choi|choose|decision|action"
INDEX = MOVE + r"|ind[ei]|idx|^[ijk]$"
COUNT = r"count|compt|node|noeud|visit|cut|coupure|prun|leaves|feuilles|eval|call|total|^nb?($|_)"
NO_SEARCH = r"^_*(test|demo|print|show|affich|count|compte|verif|check|draw|plot|build|generat|init)"
FOR_MIN = r"(^|_)min($|_)|^mini(mi[sz]|$)"
CHILDREN = r"child|kid|succ|enfant|fils|hij|filh|branch|sub|sous|next|neigh"
VALUE = r"val|score|util|eval|data|payoff"
LEAF_FLAG = r"(is|est)_?(leaf|terminal|feuille)|^(leaf|terminal|feuille)$"
TWO_CHILDREN = [("left|^l$", "right|^r$"), ("gauche|^f?g$", "droit|^f?d$")]

# The roles of parameters. The first that matches counts.
ROLES = {
    "alpha": r"al(ph|f)a|^α$|^a$",
    "beta": r"beta|^β$|^b$",
    "limit": r"(max|target|lim|total|tree)\w*(depth|prof|level)|(depth|prof|level)\w*(max|lim)|^limite?$",
    "depth": r"depth|prof|level|nive|hauteur|height|^[dh]$|^ply$",
    "is_max": r"max",
    "is_min": r"min",
    "side": r"player|joueur|jugador|turn|tour|side|camp|trait|colou?r|couleur|sign|mode|type|agent|(^|_)(ai|ia)($|_)",
    "tree": r"pos|no[dh]|noeud|tree|arb|state|etat|root|racine|board|plateau|game|jeu|list|branch|^[lnpst]$",
}
SIDE_ROLES = ("is_max", "is_min", "side")


def plain(name: str) -> str:
    """estMax, est_max and EST_MAX are alike, and so are nœud and noeud."""
    words = re.sub(r"(?<=[a-z])(?=[A-Z])", "_", name).lower().replace("œ", "oe")
    return "".join(c for c in unicodedata.normalize("NFKD", words) if not unicodedata.combining(c))


def bare(name: str) -> str:
    return plain(name).replace("_", "")


def says(name: str, pattern: str) -> bool:
    return re.search(pattern, plain(name)) is not None


def roles_of(parameters: list[str]) -> dict[str, str]:
    """Each role but the side's goes to one parameter at most; the others get ""."""
    roles: dict[str, str] = {}
    for name in parameters:
        role = next((role for role, pattern in ROLES.items() if says(name, pattern)), "")
        if role == "depth" and "depth" in roles.values():
            role = "limit"
        roles[name] = "" if role in roles.values() and role not in SIDE_ROLES else role
    if not {"alpha", "beta"} <= set(roles.values()):
        roles.update({name: "" for name in ("a", "b") if name in roles})
    return roles
