"""What the Brandeln table says about contracts, turns and events."""

from lapboard.games.brandeln.rules.auction import may_hold, must_pass
from lapboard.games.brandeln.rules.contracts import BETTEL, CONTRACTS, MORD, Contract
from lapboard.games.brandeln.rules.state import Call, Deal, Result
from lapboard.games.brandeln.rules.tricks import duty
from lapboard.games.brandeln.rules.view import View
from lapboard.log import Event
from lapboard_ui.kit.art import picture
from lapboard_ui.kit.i18n import _, ngettext, pgettext
from lapboard_ui.play.secrets.sight import Public
from lapboard_ui.play.tabletop.host import Host
from lapboard_ui.play.tabletop.scene import Scene
from lapboard_ui.play.tabletop.speech import Prompt

from .pieces import back, card_name, pip, suit_name
from .tapping import plays_at_one_tap, raises_its_only_card


def contract_name(contract: Contract) -> str:
    if contract == BETTEL:
        # Translators: Brandel, Bettel and Mord are the contracts' customary German names.
        return _("Bettel")
    if contract == MORD:
        return _("Mord")
    return _("Brandel {tricks}", tricks=contract.tricks).replace(" ", "\N{NO-BREAK SPACE}")


def promise(contract: Contract) -> str:
    if contract == BETTEL:
        return _("Win no trick")
    if contract == MORD:
        return _("Win every trick")
    return ngettext("Win {n} trick", "Win {n} tricks", contract.tricks)


def call_name(call: Call) -> str:
    if call.contract is None:
        return pgettext("a call in the auction", "Pass")
    name = contract_name(call.contract)
    # Translators: a call that takes over the standing bid (German "halten").
    return _("Hold {contract}", contract=name) if call.verb == "hold" else name


def verdict(result: Result, scene: Scene[View]) -> str:
    name, contract = scene.name(result.declarer), contract_name(result.contract)
    if result.made:
        return _("{name} makes {contract}!", name=name, contract=contract)
    return _("{name} fails at {contract}.", name=name, contract=contract)


def why_it_ended(deal: Deal, result: Result) -> str:
    if result.contract == BETTEL:
        if result.made:
            return _("Not a single trick, just as promised.")
        return _("A Bettel is lost with the first trick that the declarer wins.")
    if result.contract == MORD:
        if result.made:
            return _("Every single trick, just as promised.")
        return _("A Mord is lost with the first trick that the defenders win.")
    if result.made:
        return _("The promised tricks are won, and more would not count.")
    return ngettext(
        "The defenders have {n} trick, so too few are left for the declarer.",
        "The defenders have {n} tricks, so too few are left for the declarer.",
        len(deal.finished) - deal.won[result.declarer],
    )


def prompt(scene: Scene[View], host: Host) -> Prompt:
    deal, seat = scene.view.deal, scene.view.deal.turn
    if deal.phase == "passed":
        return Prompt(_("Everyone has passed."))
    if seat is None:
        return Prompt(verdict(scene.view.sheet[-1], scene))
    name = scene.name(seat)
    if seat not in scene.people:
        return Prompt(_("{name} is thinking…", name=name), seat)
    if deal.phase == "trump":
        return Prompt(_("{name}, choose trumps.", name=name), seat)
    if deal.phase == "play":
        return _card_prompt(scene, seat, host)
    if must_pass(deal):
        text = _("Nothing beats a Mord, so {name} passes.", name=name)
    elif may_hold(deal, seat):
        text = _(
            "You sit before {bidder}, so you may hold: the same bid is enough for you.",
            bidder=scene.name(deal.bidder),
        )
    elif deal.contract:
        text = _("{name}, bid higher or pass.", name=name)
    else:
        text = _("{name}, make a bid or pass.", name=name)
    return Prompt(text, seat)


def _card_prompt(scene: Scene[View], seat: int, host: Host) -> Prompt:
    deal, name = scene.view.deal, scene.name(seat)
    led = deal.trick.cards[0][0] if deal.trick.cards else None
    shown = (pip(led) if led else back(), picture("icon:arrow-fat-up-fill"))
    pictures = shown if scene.help == "full" else None
    if deal.tricks_left == 1 and scene.shows.round_results:
        return Prompt(Public(_("The last trick plays itself.")))
    if raises_its_only_card(scene, host):
        return Prompt(
            _("{name}, tap the table to play the raised card.", name=name), seat, pictures
        )
    if led is None:
        return Prompt(_("{name}, lead any card.", name=name), seat, pictures)
    rule = duty(deal, scene.view.hand).rule if scene.viewer == seat else ""
    if rule == "must-trump":
        return Prompt(_("{name}, you can't follow suit, so play a trump.", name=name), seat)
    if rule == "any-card":
        return Prompt(_("{name}, you can't follow suit, so play any card.", name=name), seat)
    if deal.is_bettel:
        text = _("{suit} are led. {name}, go higher if you can.", suit=suit_name(led), name=name)
    elif plays_at_one_tap(scene, host):
        text = _("{suit} are led. {name}, play a card.", suit=suit_name(led), name=name)
    else:
        text = _(
            "{suit} are led. {name}, tap a card, then the table.", suit=suit_name(led), name=name
        )
    return Prompt(text, seat, pictures)


def narrate(event: Event, scene: Scene[View]) -> str | None:
    name = scene.name(event.seat)
    contract = contract_name(CONTRACTS[event.detail]) if event.detail in CONTRACTS else ""
    match event.kind:
        case "deal":
            return _("{name} deals.", name=name)
        case "pass":
            return pgettext("in the auction", "{name} passes.", name=name)
        case "bid":
            return _("{name} bids {contract}.", name=name, contract=contract)
        case "hold":
            return _("{name} holds {contract}.", name=name, contract=contract)
        case "all-pass":
            return _("Everyone has passed.")
        case "declare":
            return _("{name} is the declarer, with {contract}.", name=name, contract=contract)
        case "trump":
            return _("{name} names trumps: {suit}.", name=name, suit=suit_name(event.detail))
        case "play":
            return _("{name} plays: {card}.", name=name, card=card_name(event.cards[0]))
        case "trick":
            return _("{name} wins the trick.", name=name)
        case "made":
            return ngettext(
                "{name} scores {n} point.", "{name} scores {n} points.", event.amount, name=name
            )
        case "failed":
            return ngettext(
                "{name} pays {n} point.", "{name} pays {n} points.", event.amount, name=name
            )
    return None
