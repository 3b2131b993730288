"""What the random user must find in the next save."""

from gdstudio.data.reading.opening import open_file
from gdstudio.data.scene import Scene, Session


class Ledger:
    """The tables that the next save must hold: those that were opened or typed, until a command takes them away.

    It goes by the names of the steps in the Edit menu and by what is on screen, not by how the document keeps things.
    """

    def __init__(self, document):
        self.document, self.owed, self.at_step, self.before_loading = document, [], {}, []
        self.in_scenes, self.shown = [], document.table
        document.loaded.connect(self.start_over)
        document.undo_stack.indexChanged.connect(self.follow)
        load = document.load

        def loading(session, *rest, **options):
            self.before_loading, self.arriving = self.owed, session
            self.at_step = None
            load(session, *rest, **options)

        document.load = loading
        self.arriving = Session(Scene(document.table), document.scenes)
        self.start_over()

    def start_over(self):
        self.owed = [scene.table for scene in (self.arriving.current, *self.arriving.scenes)]
        self.forget_steps()

    def add_it(self, click):
        owed, self.at_step = [*self.owed, *self.before_loading], None
        click()
        self.owed = owed
        self.forget_steps()

    def forget_steps(self):
        self.at_step = {None: self.owed}
        self.look()

    def look(self):
        self.in_scenes, self.shown = [scene.table for scene in self.document.scenes], self.document.table

    def follow(self, index):
        if self.at_step is None:
            return
        stack = self.document.undo_stack
        step = stack.command(index - 1) if index else None
        if step in self.at_step or stack.canRedo():  # Undo and Redo take back what their steps did
            self.owed = self.at_step.get(step, [])
        else:
            self.owed = self.at_step[step] = self.after(step.text())
        self.look()

    def after(self, label):
        now, gone = self.document.table, []
        if label in ("Remove Scene", "Update Scene"):
            left = [id(scene.table) for scene in self.document.scenes]
            gone = [table for table in self.in_scenes if id(table) not in left]
            gone += [self.shown] if len(left) == len(self.in_scenes) else []
        elif label != "Go to Scene" and now is not self.shown:
            gone = [self.shown]  # it was edited
        kept = [table for table in self.owed if not any(table is each for each in gone)]
        return list({id(table): table for table in (*kept, now, *(s.table for s in self.document.scenes))}.values())

    def notice_drag(self):
        """A drag goes on changing the table within one step."""
        stack = self.document.undo_stack
        if self.document.table is not self.shown and stack.index():
            self.owed = self.at_step[stack.command(stack.index() - 1)] = self.after("Drag")
            self.look()

    def check(self, path):
        session = open_file(path).session
        saved = [scene.table for scene in (session.current, *session.scenes)]
        assert [table for table in self.owed if not any(map(table.same, saved))] == []
