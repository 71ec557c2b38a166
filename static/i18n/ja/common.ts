import { translation } from "../keys.ts";

export default translation("common", {
  "app.name": "五目並べ",
  "app.reload": "再読み込み",
  "app.view_failed": "この画面を読み込めませんでした。接続を確認して、再読み込みしてください。",
  "tab.play": "対局",
  "tab.analyse": "検討",
  "tab.train": "練習",
  "tab.learn": "探索法",
  "common.close": "閉じる",
  "common.cancel": "キャンセル",
  "common.retry": "再試行",
  "common.seconds": "{count}秒",
  "settings.title": "設定",
  "settings.language": "言語",
  "settings.theme": "配色",
  "settings.auto": "自動",
  "settings.light": "ライト",
  "settings.dark": "ダーク",
  "settings.pace": "コンピュータの着手",
  "settings.instant": "すぐ",
  "settings.normal": "普通",
  "settings.slow": "ゆっくり",
  "settings.sound": "石の音",
  "settings.numbers": "手順の番号",
  "settings.warnings": "狙いの警告",
  "settings.model_written":
    "文章はどの言語も言語モデルが書いたもので、母語話者の校閲は受けていません。",
  "storage.full":
    "ブラウザの保存領域がいっぱいで、最新の変更はまだ保存されていません。バックアップには含まれます。",
  "storage.blocked":
    "このブラウザは保存を許可しないため、何も保存されません。今回の対局はバックアップに含まれます。",
  "storage.newer": "新しい版のページが保存したデータがあります。それには手を加えません。",
  "storage.damaged":
    "保存データの一部が壊れていたので、別に取り置きました。残りに影響はありません。",
  "backup.title": "あなたのデータ",
  "backup.about":
    "棋譜・検討・進み具合はこのブラウザにだけ保存され、ブラウザが消すことがあります。Safari は1週間訪問がないと消します。",
  "backup.save": "バックアップ",
  "backup.restore": "復元",
  "backup.added": "{count}件を復元しました。",
  "backup.same": "すでにあるもの：{count}件。",
  "backup.differs": "内容が異なる設定や進み具合は、今のままにしました：{count}件。",
  "backup.no_room": "ブラウザはまだ保存していません。ファイルは残しておいてください。",
  "backup.unreadable":
    "{name} はこのページのバックアップではないか、壊れています。何も変更していません。",
  "backup.newer":
    "{name} は新しい版のページで保存されたものです。再読み込みして、もう一度試してください。",
  "backup.too_large": "{name} は {megabytes} MB を超えるので、バックアップではありません。",
  "backup.skipped": "壊れているか新しい版のものなので、飛ばしました：{names}。",
  "engine.loading": "エンジンを読み込み中…",
  "engine.downloading": "エンジンを読み込み中：{share}",
  "engine.starting": "エンジンを起動中…",
  "engine.failed": "エンジンを起動できませんでした",
  "engine.interpreted":
    "コンパイル版のエンジンを読み込めませんでした。インタープリタ版が打ちます。ずっと遅く、そのぶん弱くなります。",
  "error.unknown": "問題が起きました：{message}",
  "error.at_move": "{number}手目：{reason}",
  "error.bad_request": "「{name}」の値を読み取れません。",
  "error.unknown_request": "エンジンは要求「{type}」を知りません。",
  "error.internal": "エンジンでエラーが起きました：{cause}",
  "error.engine_crashed": "この局面でエンジンが3回止まりました。",
  "error.numpy_unavailable": "numpy が必要ですが、読み込めませんでした：{cause}",
  "error.part_unavailable":
    "エンジンの一部を読み込めませんでした（{cause}）。接続を確認して、もう一度試してください。",
  "error.browser_too_old":
    "ブラウザが古く、{feature} がありません。更新するか、別のブラウザを使ってください。",
  "error.file_missing": "ファイル {file} がサーバーにありません。",
  "error.file_damaged": "ファイル {file} が途中で切れたか、壊れています。",
  "error.network": "{file} の取得中に接続が切れました。",
  "error.load_stalled": "読み込みが進まなくなりました。接続を確認してください。",
  "error.start_stalled":
    "ファイルはそろいましたが、10分たっても Python が起動しません。ほかのタブを閉じて、再試行してください。",
  "error.start_failed": "Python を起動できませんでした：{cause}",
  "error.terminated": "エンジンは終了しました。",
});
