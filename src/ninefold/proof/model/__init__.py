"""A proof as data: its rules, its goal, its steps and the verdict on them."""
