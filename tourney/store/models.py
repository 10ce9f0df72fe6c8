"""The tables as they are today. They are bound to no database, as one process may have several clubs open."""

from peewee import AutoField, BlobField, BooleanField, CompositeKey, IntegerField, Model, TextField, fn


class TournamentRow(Model):
    """Everything after `made_at` repeats what the log says, so that lists and leagues need not replay it."""

    id = AutoField()
    uid = TextField()
    made_at = IntegerField()
    name = TextField()
    status = TextField()
    started_at = IntegerField(null=True)
    players = IntegerField()
    result = BlobField(null=True)
    link = TextField()
    dated_at = IntegerField(null=True)

    class Meta:
        table_name = "tournament"


TOURNAMENT_DATE = fn.COALESCE(TournamentRow.dated_at, TournamentRow.started_at, TournamentRow.made_at)


class ActionRow(Model):
    id = AutoField()
    tournament = IntegerField()
    at = IntegerField()
    kind = TextField()
    target = IntegerField()
    summary = TextField()
    override = TextField()
    events = BlobField()
    phrases = TextField()

    class Meta:
        table_name = "action"


class HandRow(Model):
    tournament = IntegerField()
    number = IntegerField()
    turn = IntegerField()
    opening = BlobField()
    moves = BlobField()

    class Meta:
        table_name = "hand"
        primary_key = CompositeKey("tournament", "number")


class PlayerRow(Model):
    id = AutoField()
    name = TextField()
    nickname = TextField()
    contact = TextField()
    notes = TextField()
    guest = BooleanField()
    listed = BooleanField()
    merged_into = IntegerField(null=True)
    member_number = TextField()
    member_until = TextField()
    columns = TextField()
    """The club's own, as a JSON object; empty if there are none."""

    class Meta:
        table_name = "player"


class AttendanceRow(Model):
    tournament = IntegerField()
    player = IntegerField()

    class Meta:
        table_name = "attendance"
        primary_key = CompositeKey("tournament", "player")


class DocumentRow(Model):
    """Preferences, presets, payout tables and the like, as JSON."""

    kind = TextField()
    name = TextField()
    body = BlobField()

    class Meta:
        table_name = "document"
        primary_key = CompositeKey("kind", "name")
