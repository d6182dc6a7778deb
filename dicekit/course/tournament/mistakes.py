"""The mistakes that this lesson foresees."""

# What a teacher reads for each id.
LABELS = {
    "added": "added",
    "added-all": "added all",
    "counted-lines-as-ones": "counted lines as ones",
    "did-one-step-of-two": "did one step of two",
    "read-one-bar": "read one bar",
    "read-the-line-above": "read the line above",
    "read-the-line-below": "read the line below",
    "thought-luck-evens-out": "thought luck evens out",
    "took-a-bundle-as-1": "took a bundle as 1",
    "took-a-bundle-as-4": "took a bundle as 4",
    "took-luck-for-skill": "took luck for skill",
}
# A ticket's code knows each question's mistakes by this order, so a new one goes at the end.
ON_THE_TICKET = (
    ["took-a-bundle-as-1", "took-a-bundle-as-4"],
    ["added", "counted-lines-as-ones", "read-one-bar"],
    ["thought-luck-evens-out", "took-luck-for-skill"],
)
