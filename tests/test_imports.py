"""What import-linter's layers cannot see: circles inside one layer."""

from graphlib import TopologicalSorter

import grimp


def test_no_modules_import_each_other_in_a_circle():
    """Imports inside functions count, and so do those that are only for type checking."""
    graph = grimp.build_graph("dicekit", cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    assert "dicekit.boats.simulate_lone" in imports["dicekit.boats.simulate"]
    TopologicalSorter(imports).prepare()  # its error lists the circle
