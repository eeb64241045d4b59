import type { SheetView, WriteHand } from "../../net/scoresheet";
import { Boom, useDrafts } from "./boom";
import type { ClubSheet, Status } from "./club-sheet";
import { shortNames } from "./names";
import { WholeHand } from "./scores";
import { forBoth } from "./scoring";
import { Heading, screen } from "./screens";
import { pairName, t } from "./texts";

const WARNINGS: Status[] = ["unreached", "offline", "waiting", "tooLate", "gone"];

export function AtTheClub({ club, address }: { club: ClubSheet; address: string }) {
  const drafts = useDrafts(address);
  const { view, clash } = club;
  const status = (
    <p
      class={WARNINGS.includes(club.status) ? "status warning" : "status"}
      role="status"
      data-status={club.status}
    >
      {t(`scoresheet.status.${club.status}`, { numbers: club.unsent.join(", ") })}
    </p>
  );
  if (!view) {
    return (
      <section class="question">
        <h1>{t("scoresheet.title")}</h1>
        {status}
      </section>
    );
  }
  if (clash && !screen.value) return <Clash key={clash.number} club={club} view={view} own={clash} />;
  return (
    <Boom
      title={view.title}
      names={shortNames(view.names)}
      rules={view.rules}
      sheet={club.shown(view)}
      drafts={drafts}
      isLocked={view.is_locked}
      caution={t("scoresheet.thenFinal")}
      status={
        <>
          {status}
          {club.mustConfirmAgain && !view.is_locked && (
            <p class="status warning" role="alert">
              {t("scoresheet.confirmAgain")}
            </p>
          )}
        </>
      }
      onChange={(change) => club.change(change)}
    />
  );
}

function Clash({ club, view, own }: { club: ClubSheet; view: SheetView; own: WriteHand }) {
  const versions = { own: own.hand, other: view.sheet.hands[own.number - 1] };
  const pairs = forBoth((side) => pairName(shortNames(view.names), side));
  return (
    <section class="question">
      <Heading>{t("scoresheet.clash.title", { number: own.number })}</Heading>
      {Object.entries(versions).map(([whose, hand]) => (
        <section key={whose} class="paper version" aria-labelledby={whose}>
          <h2 id={whose}>{t(`scoresheet.clash.${whose}`)}</h2>
          {hand ? <WholeHand hand={hand} pairs={pairs} rules={view.rules} /> : t("scoresheet.clash.empty")}
          <button
            type="button"
            class="button"
            data-keep={whose}
            onClick={() => club.settle(own, whose === "own")}
          >
            {t("scoresheet.clash.choose")}
          </button>
        </section>
      ))}
    </section>
  );
}
