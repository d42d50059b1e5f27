# The confidence of a finding at each tier: (right + 1) / (right + wrong + 2), on three model-labelled sets of plans when
# each was new to the reader. Outright: 25 right, 1 wrong. With signs that agree, wrong: 61 and 9; lacks: 31 and 8.
# Without them (unconfirmed): 31 and 31. Signs alone (weighed): 29 and 26.
version: 1
confidence: {outright: 0.93, wrong: 0.86, lacks: 0.78, unconfirmed: 0.5, weighed: 0.53, outlined: 0.6, agreed: 0.8}
