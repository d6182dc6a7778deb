"""The cards that the teacher prints: each learner's name, picture and password."""

from jupyter_server.base.handlers import JupyterHandler
from tornado.web import HTTPError

from dicekit.classroom.passwords import PASSWORDS, spelled
from dicekit.serving.live_class.guards import is_teacher
from dicekit.serving.live_class.joining import PlainPages


class Cards(PlainPages, JupyterHandler):
    def get(self) -> None:
        if not is_teacher(self):
            raise HTTPError(404)
        database, room = self.room.database, self.room
        kind = database.setting(PASSWORDS)
        cards = [(one, kind and spelled(one.password, kind)) for one in database.members()]
        self.show("cards", cards=cards, name=database.setting("name"), code=room.door.code)
