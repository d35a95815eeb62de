text = ""
for i in range(30_000):
    text += f"café {i}, line {i % 7}\n"
answer = 0
for position in range(len(text) // 4):
    if text[position] == "é":
        answer += 1
words = [word.strip(",").upper() for line in text.splitlines() for word in line.split()]
answer += len(" ".join(words).replace("LINE", "row"))
