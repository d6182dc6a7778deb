"""Voila compiles its page's templates anew for every visit. Here they are compiled once."""

from typing import Any

from jinja2.bccache import Bucket, BytecodeCache
from voila import notebook_renderer
from voila.exporter import VoilaExporter


class _Compiled(BytecodeCache):
    def __init__(self) -> None:
        self._code: dict[tuple[str, str], Any] = {}

    def load_bytecode(self, bucket: Bucket) -> None:
        bucket.code = self._code.get((bucket.key, bucket.checksum))

    def dump_bytecode(self, bucket: Bucket) -> None:
        self._code[bucket.key, bucket.checksum] = bucket.code


class _Exporter(VoilaExporter):  # type: ignore[misc]
    _compiled = _Compiled()

    @property
    def environment(self) -> Any:
        environment = super().environment
        environment.bytecode_cache = self._compiled
        return environment


def compile_pages_once() -> None:
    notebook_renderer.VoilaExporter = _Exporter  # Voila has no setting for its exporter
