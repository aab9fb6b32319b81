"""What an edit of the code means, interventions, and the wording of halts: snapshots in, decisions out."""
