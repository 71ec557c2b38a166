// The review of the main line: its graph, its marked moves, and "Where did I lose?".

import { useSignal, useSignalEffect } from "@preact/signals";
import type { MoveReview, Summary } from "../../engine/requests/review.js";
import { lookUp, t } from "../../i18n/text.ts";
import { explains, finding } from "../../model/analyse/finding.ts";
import {
  goToMove,
  isReviewed,
  mainEnd,
  progress,
  retry,
  reviewing,
  showLoss,
  startReview,
} from "../../model/analyse/reviewing.ts";
import { facts, type LineReview, node, review, tree } from "../../model/analyse/study.ts";
import {
  endingText,
  faultsAt,
  reviewByNode,
  reviewedNodes,
  statementsOn,
  valueText,
} from "../../model/analyse/verdicts.ts";
import { openingName } from "../../model/format.ts";
import { sideName } from "../../model/game-words.ts";
import { type Loss, lossAfter, lossText } from "../../model/train/loss.ts";
import { Chart } from "../../ui/chart.tsx";
import { Button, StoneIcon } from "../../ui/controls.tsx";
import { Said } from "./finding.tsx";
import { stateText } from "./navigation.tsx";

const COLUMNS = {
  mistakes: (player: Summary) => player.mistakes,
  missed_wins: (player: Summary) => player.missed_wins,
  losing_moves: (player: Summary) => player.losing_moves,
  cost: (player: Summary) => (100 * player.average_cost).toFixed(1),
};
const COLUMN_NAMES = Object.keys(COLUMNS) as (keyof typeof COLUMNS)[];

export function Review() {
  const [known, running] = [review.value, reviewing.running.value];
  const shown = known?.moves.length ? known : null;
  const hasMoves = mainEnd.value.number > 0;
  // Without its evidence, a review cannot follow what later searches find.
  const isDue = !isReviewed.value || !known?.evidence;
  return (
    <div class="card stack">
      {shown && <Graph whole={shown} />}
      {!running && !shown && (
        <p class="muted">{t(hasMoves ? "analyse.review_intro" : "analyse.review_empty")}</p>
      )}
      {running && (
        <div class="row review-progress">
          <progress aria-label={t("analyse.review_progress")} value={String(progress.value)} />
          <Button
            id="review-cancel"
            label={t("common.cancel")}
            onClick={() => reviewing.cancel()}
          />
        </div>
      )}
      {!running && isDue && hasMoves && (
        <Button
          id="review-start"
          label={t("analyse.review_start")}
          icon="search"
          primary={!isReviewed.value}
          onClick={() => startReview()}
        />
      )}
      {!running && known?.loss && (!finding.value || explains.value) && (
        <Button id="where-lost" label={t("analyse.where_lost")} primary onClick={showLoss} />
      )}
      {shown && !finding.value && <Current whole={shown} />}
      <Shapes />
      {shown && <Marked whole={shown} />}
      {known?.complete && known.players.length > 0 && <Summaries whole={known} />}
    </div>
  );
}

type Props = { whole: LineReview };

function valueNow({ moves }: LineReview): string {
  const number = reviewedNodes.value.indexOf(node.value);
  const numbered = (wanted: number) => moves.find((each) => each.number === wanted);
  const value = numbered(number)?.after ?? numbered(number + 1)?.before;
  if (facts.value?.over) return stateText(facts.value);
  return value ? valueText(value) : t("analyse.not_reviewed");
}

function Graph({ whole }: Props) {
  const { moves } = whole;
  const [first, onLine] = [moves[0], new Set(node.value.path())];
  const dot = ({ number, after, verdict }: MoveReview) => ({
    x: number,
    y: after.black_win_rate,
    class: `graph-${verdict ?? "mistake"}`,
    radius: verdict === "losing" || verdict === "missed_win" ? 5 : 3.5,
  });
  const values = [first.before, ...moves.map((move) => move.after)];
  return (
    <Chart
      id="review-graph"
      class="graph"
      label={t("analyse.graph")}
      height={96}
      x={{ ticks: [0, moves[moves.length - 1].number], bare: true }}
      y={{ ticks: [0, 0.5, 1], bare: true }}
      series={[
        {
          split: true,
          points: values.map((value, i) => [first.number - 1 + i, value.black_win_rate]),
        },
      ]}
      dots={moves
        .filter((move) => move.better.length || faultsAt(whole, move.number).length)
        .map(dot)}
      slider={{
        value: Math.max(
          0,
          reviewedNodes.value.findLastIndex((each) => onLine.has(each)),
        ),
        text: `${t("analyse.move_number", { number: node.value.number })}, ${valueNow(whole)}`,
        onChoose: goToMove,
      }}
    />
  );
}

function Current({ whole }: Props) {
  const move = reviewByNode.value.get(node.value);
  return (
    <div class="review-current">
      <div id="review-current">
        <p class="finding-title">{valueNow(whole)}</p>
        {move && statementsOn(whole, move).map((statement) => <Said {...statement} />)}
      </div>
      {!!move?.better.length && (
        <Button id="review-retry" label={t("analyse.retry")} onClick={retry} />
      )}
    </div>
  );
}

/** What a move that loses left or allowed, in shapes. */
function Shapes() {
  const told = useSignal<{ of: object; loss: Loss | null } | null>(null);
  const isLoss = () => {
    const { number = -1, verdict } = reviewByNode.value.get(node.value) ?? {};
    return verdict === "losing" || review.value?.loss?.number === number;
  };
  useSignalEffect(() => {
    const [shown, work] = [facts.value, new AbortController()];
    if (shown && !shown.over && isLoss() && told.peek()?.of !== shown)
      lossAfter(shown.position, work.signal).then(
        (loss) => (told.value = { of: shown, loss }),
        () => {},
      );
    return () => work.abort();
  });
  const loss = told.value?.of === facts.value && isLoss() && told.value?.loss;
  return loss ? <p id="review-shapes">{lossText(loss)}</p> : null;
}

function Marked({ whole }: Props) {
  const marks = whole.moves.flatMap(({ number, verdict, colour, move }) => [
    ...(verdict ? [{ number, colour, move, kind: verdict, name: verdict }] : []),
    ...faultsAt(whole, number).map((fault) => ({
      number,
      colour: fault.colour,
      move,
      kind: "mistake",
      name: fault.kind,
    })),
  ]);
  const isUndecided = whole.complete && !whole.loss;
  return (
    <div id="review-marked" class="row">
      {marks.map(({ number, colour, move, kind, name }) => (
        <button
          key={`${number} ${name}`}
          type="button"
          class={`button marked ${kind}`}
          onClick={() => goToMove(number)}
        >
          <StoneIcon colour={colour} />
          {`${reviewedNodes.value[number].number}. ${move}`}
          <span class="fault">{lookUp(`analyse.mark.${name}`)}</span>
        </button>
      ))}
      {isUndecided && !marks.length && <p>{t("analyse.no_mistakes")}</p>}
      {isUndecided && <p>{endingText(whole)}</p>}
    </div>
  );
}

function Summaries({ whole: { players, opening } }: Props) {
  const { PB, PW } = tree.value.root.data.properties ?? {};
  const names = { black: PB?.[0], white: PW?.[0] };
  return (
    <table id="review-summary" class="summary">
      {opening && <caption>{openingName(opening)}</caption>}
      <thead>
        <tr>
          <td />
          {COLUMN_NAMES.map((name) => (
            <th key={name} scope="col">
              {t(`analyse.sum.${name}`)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {players.map((player) => (
          <tr key={player.colour}>
            <th scope="row">
              <StoneIcon colour={player.colour} />{" "}
              {names[player.colour]?.trim() || sideName(player.colour)}
            </th>
            {COLUMN_NAMES.map((name) => (
              <td key={name}>{COLUMNS[name](player)}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
