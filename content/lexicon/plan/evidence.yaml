# What each kind of evidence adds to a step's likeness to a fault, and how much makes a finding. The figures are rounded from
# a logistic fit on model-labelled plans that neither the rules nor the weights had seen. docs/plans.md describes the sum.
version: 1
evidence:
  setting: 0.12
  condition: 0.2
  outline: 0.3
  firm_signs: 0.1
  stated: 0.2
  cure: -0.5
  exact_floor: -0.7
  each_guard: -0.04
  most_guards: 8
  each_doubling: -0.17
  short_plan: 120
  fewest_words: 20
  finding: -0.53
  likeness_alone: -0.4
  question: -0.95
  even_odds: -0.4
  steepness: 3.3
