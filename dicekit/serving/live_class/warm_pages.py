"""Pages of the chosen lesson that have been run already, and only wait to hear whose they are."""

from dataclasses import dataclass
from typing import Any

from voila.notebook_renderer import NotebookRenderer
from voila.utils import get_page_config

from dicekit.serving.live_pages import LivePages

PATIENCE_SECONDS = 60
SIT = "__import__('dicekit.widgets.learning.keeper', fromlist=['']).sit_in_class({learner!a})"


@dataclass(frozen=True)
class WarmPage:
    notebook: str
    kernel: str
    process: int  # another, if the kernel has died and Jupyter has started an empty one
    html: str


class WarmPages:
    def __init__(self, pages: LivePages, environment: dict[str, str]) -> None:
        self._pages, self._environment = pages, environment
        self._kernels = pages.voila.kernel_manager
        self._ready: list[WarmPage] = []

    async def step_towards(self, wanted: int, notebook: str) -> bool:
        """Make or drop one page. False if there was nothing to do."""
        unwanted = [page for page in self._ready if not self._is_good(page, notebook)]
        if unwanted := unwanted or self._ready[wanted:]:
            self._ready.remove(unwanted[0])
            if unwanted[0].kernel in self._kernels:
                await self._kernels.shutdown_kernel(unwanted[0].kernel, now=True)
        elif len(self._ready) < wanted:
            self._ready.append(await self._make(notebook))
        else:
            return False
        return True

    def take(self, notebook: str) -> WarmPage | None:
        page = next((page for page in self._ready if self._is_good(page, notebook)), None)
        if page:
            self._ready.remove(page)
        return page

    def put_back(self, page: WarmPage) -> None:
        self._ready.append(page)

    async def hand_over(self, page: WarmPage, learner: str) -> None:
        """Seat the learner at the page's desk, which brings up their own work."""
        client = self._kernels.get_kernel(page.kernel).client()
        client.start_channels(iopub=False, stdin=False, hb=False, control=False)
        try:
            client.execute(SIT.format(learner=learner), silent=True, allow_stdin=False)
            reply = await client.get_shell_msg(timeout=PATIENCE_SECONDS)
        finally:
            client.stop_channels()
        if reply["content"]["status"] != "ok":
            raise RuntimeError(f"A learner's work did not open: {reply['content'].get('ename')}")

    def _is_good(self, page: WarmPage, notebook: str) -> bool:
        is_alive = page.kernel in self._kernels and self._process(page.kernel) == page.process
        return is_alive and page.notebook == notebook

    def _process(self, kernel: str) -> int:
        return int(self._kernels.get_kernel(kernel).provisioner.pid)

    async def _make(self, notebook: str) -> WarmPage:
        renderer = self._renderer(notebook)
        await renderer.initialize()
        kernel = await self._kernels.start_kernel(path="", env=self._environment)
        try:
            html = await renderer.generate_content_str(kernel, self._kernels.get_kernel(kernel))
        except Exception:
            await self._kernels.shutdown_kernel(kernel, now=True)
            raise
        return WarmPage(notebook, kernel, self._process(kernel), html)

    def _renderer(self, notebook: str) -> Any:
        voila, settings = self._pages.voila, self._pages.settings
        renderer = NotebookRenderer(
            notebook_path=notebook,
            voila_configuration=voila.voila_configuration,
            traitlet_config=voila.config,
            template_paths=voila.template_paths,
            config_manager=voila.config_manager,
            contents_manager=voila.contents_manager,
            kernel_spec_manager=voila.kernel_spec_manager,
            base_url="/",
            page_config=get_page_config("/", settings, voila.log, voila.voila_configuration),
        )
        renderer.prelaunch_hook = None  # It checks a request, and there is none yet.
        return renderer
