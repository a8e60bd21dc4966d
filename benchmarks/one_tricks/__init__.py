"""Players that each know one trick, written with `game.api` alone, for battles over a zone such as `mirror`.

scalezero simulate mirror --ai west=benchmarks/one_tricks/rush.py --ai east=expert
"""
