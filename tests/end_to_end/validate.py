"""validate.py SCHEMA FILE...: checks JSON files, or each line of .jsonl files, against a schema of docs/schemas/."""

import json
import sys
from pathlib import Path

from jsonschema import Draft202012Validator
from referencing import Registry, Resource

folder = Path(__file__).parents[2] / "docs/schemas"
registry = Registry().with_resource(
    "common.json", Resource.from_contents(json.loads((folder / "common.json").read_text()))
)
schema = json.loads((folder / f"{sys.argv[1]}.json").read_text())
Draft202012Validator.check_schema(schema)
validator = Draft202012Validator(schema, registry=registry)
for name in sys.argv[2:]:
    text = Path(name).read_text()
    for document in text.splitlines() if name.endswith(".jsonl") else [text]:
        for error in validator.iter_errors(json.loads(document)):
            reasons = [f"{cause.json_path}: {cause.message[:200]}" for cause in error.context or [error]]
            sys.exit(f"{name} is not valid:\n" + "\n".join(reasons[:20]))
