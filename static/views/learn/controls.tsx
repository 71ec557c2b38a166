// What operates a lesson: its buttons, and the board whose stones set its position.

import type { ComponentChildren } from "preact";
import { sideToMove, splitMoves, stonesOf } from "../../board/position.ts";
import { t } from "../../i18n/text.ts";
import { playPosition } from "../../model/current-game.ts";
import type { Lab } from "../../model/learn/lab.ts";
import type { Name, Stepper } from "../../model/learn/stepper.ts";
import { Board, type BoardProps } from "../../ui/board.tsx";
import { Button } from "../../ui/controls.tsx";

type Driven = {
  running: boolean;
  run(): unknown;
  pause(): unknown;
  step(): unknown;
  back(): unknown;
  reset(): unknown;
};
type Extras = { count?: string; children?: ComponentChildren };
type ButtonsProps = Extras & {
  of: Driven;
  name: string;
  steps?: number;
  done?: boolean;
  canGoBack: boolean;
};

export const Buttons = ({ of, name, steps, done, canGoBack, count, children }: ButtonsProps) => (
  <div
    class="row stepper"
    id={`learn-${name}`}
    data-steps={steps}
    data-done={String(Boolean(done))}
  >
    <Button
      label={t(of.running ? "learn.pause" : "learn.run")}
      icon={of.running ? "pause" : "play"}
      primary
      onClick={() => (of.running ? of.pause() : of.run())}
    />
    <Button
      label={t("learn.back")}
      icon="previous"
      iconOnly
      inactive={!canGoBack}
      onClick={() => of.back()}
    />
    <Button label={t("learn.step")} icon="next" onClick={() => of.step()} />
    <Button label={t("learn.reset")} onClick={() => of.reset()} />
    {children}
    <span class="count">{count}</span>
  </div>
);

export function Steps<N extends Name>({ of, ...extras }: Extras & { of: Stepper<N> }) {
  const { steps, done } = of.state.value ?? {};
  return (
    <Buttons
      of={of}
      name={of.name}
      steps={steps}
      done={done}
      canGoBack={Boolean(steps)}
      {...extras}
    />
  );
}

/** The lesson's position. A click adds a stone. */
export function LabBoard({ lab, ...more }: BoardProps & { lab: Lab }) {
  const position = lab.position.value;
  return (
    <Board
      size={position.size}
      stones={stonesOf(position)}
      turn={sideToMove(position)}
      last={splitMoves(position.moves).at(-1)}
      onPoint={(point) => lab.addStone(point)}
      {...more}
    />
  );
}

export const PositionTools = ({ lab }: { lab: Lab }) => (
  <div class="row position-tools">
    <Button
      label={t("learn.take_back")}
      icon="undo"
      iconOnly
      disabled={!lab.position.value.moves}
      onClick={() => lab.takeBack()}
    />
    <Button label={t("learn.example")} onClick={() => lab.setPosition(null)} />
    <Button label={t("learn.my_game")} onClick={() => lab.setPosition(playPosition.value)} />
    <span class="muted">{t("learn.add_stones")}</span>
  </div>
);

export const Phases = ({ names, current }: { names: [string, string][]; current?: string }) => (
  <ol class="phases">
    {names.map(([phase, words]) => (
      <li aria-current={phase === current ? "step" : undefined}>{words}</li>
    ))}
  </ol>
);
