"""Finding a probe's operation in its PTX, and changing one thing in it. This shares no code with the checks."""

import itertools
import re
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass

STATEMENT = re.compile(r"(?<=[;{}:\n])\s*(?:@!?%?\w+\s+)?(?P<opcode>[a-z][\w.:]*)(?P<operands>(?:\s[^;]*)?);")
VALUE = re.compile(r"(?<![\w.$%])(?:%?[a-z][\w.]*|-?\d\w*)")
REGISTER = re.compile(r"%[a-z]+\d+")
INDEX = {"%ctaid.x", "%ntid.x", "%tid.x"}

# Modifiers that can stand in one another's place.
SIBLING_WORDS = (
    "rn rz rm rp|rni rzi rmi rpi|s16 u16|s32 u32|s64 u64|s8 u8|s4 u4|s16x2 u16x2|f16 bf16|f16x2 bf16x2|e4m3 e5m2|"
    "e4m3x2 e5m2x2|e2m3 e3m2|e2m3x2 e3m2x2|lo hi|l r|wrap clamp|lt le gt ge eq ne|ltu leu gtu geu equ neu|nan num|"
    "cta gpu sys cluster|relaxed acquire release acq_rel|sc acq_rel|global shared local|shared::cta shared::cluster|"
    "add min max|inc dec|and or xor|up down bfly idx|all any uni|row col|ca cg cs lu cv|wb wt|approx full|"
    "f4e b4e rc8 ecl ecr rc16|L1 L2|sync arrive|finite infinite number notanumber normal subnormal|"
    "cta_group::1 cta_group::2|L2::evict_last L2::evict_normal L2::evict_first|gl cta sys"
)
SIBLINGS = [group.split() for group in SIBLING_WORDS.split("|")]

# The first two sources of these can change places without a change of meaning.
COMMUTATIVE = re.compile(
    r"(add|addc|mul|mul24|mad|mad24|madc|fma|and|or|xor|min|max|sad)\b|setp?\.(equ?|neu?|nan|num)\.|dp4a\.(\w+)\.\3"
)


@dataclass(frozen=True)
class Statement:
    opcode: str
    operands: str
    start: int
    end: int

    def writes(self) -> int:
        """How many characters of the operands are its destination."""
        no_result = re.match(r"(bar|barrier)\.(?!.*red)|bra|call|nanosleep|tcgen05\.(?!ld)", self.opcode)
        if no_result or self.operands.lstrip().startswith("["):
            return 0
        first = re.match(r"\s*(\{[^}]*\}|[^,]*)", self.operands)
        return first.end() if first else 0

    def text(self) -> str:
        return " ".join(f"{self.opcode} {self.operands}".split())


def operation_of(kernel: str, added: Collection[str], has_operands: bool) -> list[Statement]:
    """The statements that neither address, load nor store the kernel's arrays, and whose opcodes its control lacks."""
    addresses: set[str] = set()
    unread_index = set(INDEX) if has_operands else set()
    found = []
    for match in STATEMENT.finditer(kernel, kernel.index("{")):
        statement = Statement(match["opcode"], match["operands"], match.start("opcode"), match.end("operands"))
        written = set(REGISTER.findall(statement.operands[: statement.writes()]))
        sources = statement.operands[statement.writes() :]
        read = set(REGISTER.findall(sources))
        index = unread_index.intersection(VALUE.findall(sources))
        unread_index -= index
        if statement.opcode.startswith(("ld.volatile.global", "st.volatile.global")) and read & addresses:
            continue
        if index or re.search(r"\[probe_\w+_param_\d+\]", sources) or (read and read <= addresses):
            addresses |= written
        elif statement.opcode in added:
            found.append(statement)
    return found


def swaps(statement: Statement) -> Iterator[tuple[str, str]]:
    text = statement.operands
    values = list(VALUE.finditer(text))
    results = [value for value in values if value.start() < statement.writes()]
    sources = values[len(results) :]
    for a, b in itertools.chain(itertools.combinations(results, 2), itertools.combinations(sources, 2)):
        if a[0] == b[0] or (COMMUTATIVE.match(statement.opcode) and [a, b] == sources[:2]):
            continue
        if not statement.opcode.startswith(("min", "max")):  # all their sources commute
            yield statement.opcode, text[: a.start()] + b[0] + text[a.end() : b.start()] + a[0] + text[b.end() :]


def other_numbers(word: str) -> list[str]:
    if word.startswith(("0f", "0d")):
        digits = len(word) - 2
        return [f"{word[:2]}{int(word[2:], 16) ^ (1 << bit):0{digits}X}" for bit in (digits * 4 - 1, digits * 3 - 2)]
    number = int(word.rstrip("U"), 0)
    return [str(other) for other in sorted({number + 1, number - 1, number * 2, number // 2, -number} - {number})]


def immediates(statement: Statement) -> Iterator[tuple[str, str]]:
    text = statement.operands
    for value in VALUE.finditer(text):
        for other in other_numbers(value[0]) if re.match(r"-?\d", value[0]) else []:
            yield statement.opcode, text[: value.start()] + other + text[value.end() :]


def dropped_modifiers(statement: Statement) -> Iterator[tuple[str, str]]:
    words = statement.opcode.split(".")
    for i in range(1, len(words)):
        yield ".".join(words[:i] + words[i + 1 :]), statement.operands


def changed_modifiers(statement: Statement) -> Iterator[tuple[str, str]]:
    words = statement.opcode.split(".")
    for i in range(1, len(words)):
        for other in sorted({word for group in SIBLINGS if words[i] in group for word in group} - {words[i]}):
            yield ".".join([*words[:i], other, *words[i + 1 :]]), statement.operands


KINDS: dict[str, Callable[[Statement], Iterator[tuple[str, str]]]] = {
    "swapped operands": swaps,
    "another immediate": immediates,
    "a dropped modifier": dropped_modifiers,
    "another modifier": changed_modifiers,
}


@dataclass(frozen=True)
class Change:
    before: Statement
    opcode: str
    operands: str

    def applied_to(self, kernel: str) -> str:
        return kernel[: self.before.start] + self.opcode + self.operands + kernel[self.before.end :]

    def text(self) -> str:
        return f"{self.before.text()}  ->  {Statement(self.opcode, self.operands, 0, 0).text()}"


def changes(operation: list[Statement], kind: str) -> list[Change]:
    return [Change(statement, *mutant) for statement in operation for mutant in KINDS[kind](statement)]
