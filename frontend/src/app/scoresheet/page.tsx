/** The score sheet's page: of a table at a club evening if it names an address, and else by itself. */
import { render } from "preact";
import { keepPageForOffline } from "../home-screen";
import { AtHome } from "./at-home";
import { AtTheClub } from "./at-the-club";
import { ClubSheet } from "./club-sheet";

const main = document.getElementById("scoresheet") as HTMLElement;
const address = new URL(main.dataset.address ?? "sheet", document.baseURI).href;
const club = main.dataset.address ? new ClubSheet(address) : null;

// Each screen scrolls to its own place.
history.scrollRestoration = "manual";
club?.keepInTouch();
render(club ? <AtTheClub club={club} address={address} /> : <AtHome address={address} />, main);
addEventListener("load", keepPageForOffline);
