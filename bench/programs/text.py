def report(count: int) -> str:
    text = ""
    for i in range(count):
        text += f"café {i}, line {i % 7}\n"
    return text


text = report(30_000)
answer = 0
for position in range(len(text) // 4):
    if text[position] == "é":
        answer += 1
words = [word.strip(",").upper() for line in text.splitlines() for word in line.split()]
answer += len(" ".join(words).replace("LINE", "row"))
