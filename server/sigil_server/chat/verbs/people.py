"""Users, their characters and their links."""

from sigil_engine import commands as c
from sigil_engine.names import typed
from sigil_engine.refusal import Refusal
from sigil_engine.wording import listing
from sigil_server.access import GM, RELAYED, add_token, digest, new_token, new_user_id
from sigil_server.chat.lookup import Names
from sigil_server.chat.scene import Scene
from sigil_server.chat.text import Words, as_typed, without


def _find_user(scene: Scene, words: Words) -> str:
    ids = {user.name: id_ for id_, user in scene.draft.access.users.items()}
    return ids[Names(ids, "user").find(words)]


def _name_to(scene: Scene, question: str) -> tuple[str, Words]:
    """`Ada to X`, or `Ada X`."""
    has_to = any(word.keyword == "to" for word in scene.args[1:-1])
    found = scene.characters.split(
        scene.args, lambda rest: len(rest) > 1 and rest[0].keyword == "to" if has_to else bool(rest)
    )
    if found is None:
        raise scene.misuse(question)
    return found[0], without(found[1], "to")


def users(scene: Scene) -> None:
    scene.no_args()
    plays: dict[str | None, list[str]] = {}
    for character in scene.state.characters.values():
        plays.setdefault(character.owner, []).append(character.name)
    scene.answer(
        *(
            f"{user.name} plays {listing(plays.get(id_, ())) or 'nobody'}."
            for id_, user in scene.draft.access.users.items()
        )
    )
    if not scene.draft.access.users:
        scene.answer("Nobody has come in yet. For the link to hand out, type: invite")


def give(scene: Scene) -> None:
    name, rest = _name_to(scene, "Give whom to whom?")
    if [word.keyword for word in rest] == [GM]:
        scene.do(c.Give(name, None, npc=True))
    else:
        user = _find_user(scene, rest)
        scene.do(c.Give(name, user, scene.draft.access.name_of(user)))


def rename(scene: Scene) -> None:
    name, rest = _name_to(scene, "Rename whom, and to what?")
    scene.do(c.Rename(name, as_typed(rest)))


def retire(scene: Scene) -> None:
    scene.do(c.Retire(scene.characters.find(scene.args)))


def remove(scene: Scene) -> None:
    user = _find_user(scene, without(scene.args, "user"))
    for name in [one.name for one in scene.state.characters.values() if one.owner == user]:
        scene.do(c.Give(name, None))
    removed = scene.draft.edit_access().users.pop(user)
    how = "remove them in the VTT too." if user.startswith(RELAYED) else "type: replace invite"
    scene.answer(f"{removed.name} is removed. To keep them from coming back, {how}")


def link(scene: Scene) -> None:
    if scene.args:
        scene.act_as(scene.characters.find(scene.args))
    character = scene.character()
    owner = character.owner
    if not scene.is_gm and owner != scene.sender.user:
        raise Refusal(
            "forbidden",
            f"{character.name} is another user's. The GM can type: link {typed(character.name)}",
        )
    access, fate = scene.draft.edit_access(), scene.draft.fate
    if owner is None or owner not in access.users:
        owner = new_user_id(fate)
        scene.do(c.Give(character.name, owner, access.add_user(owner, character.name).name))
    token = add_token(access.users[owner], fate)
    scene.answer_with_link(f"Whoever opens this link plays {character.name}:", "play", token)


def invite(scene: Scene) -> None:
    scene.answer_with_link("Players join at:", "play", scene.draft.access.invite_token)


def overlay(scene: Scene) -> None:
    scene.answer_with_link("The overlay is at:", "overlay", scene.draft.access.overlay_token)


def replace(scene: Scene) -> None:
    words = scene.args
    if len(words) > 1 and words[-1].keyword in ("link", "token"):
        words = words[:-1]
    if not words:
        raise scene.misuse("Replace which link?")
    access, fate = scene.draft.edit_access(), scene.draft.fate
    token = new_token(fate)
    match [word.keyword for word in words]:
        case ["invite"]:
            access.invite_token, page, whose = token, "play", "invite"
        case ["overlay"]:
            access.overlay_token, page, whose = token, "overlay", "overlay"
        case ["gm"]:
            access.gm, page, whose = digest(token), "gm", "GM"
        case _:
            user = access.users[_find_user(scene, words)]
            user.tokens, user.key, user.salt = [digest(token)], None, None
            page, whose = "play", f"{user.name}'s"
    scene.answer_with_link(f"The old link no longer works. The new one ({whose}):", page, token)
