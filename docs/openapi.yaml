openapi: 3.1.0
info:
  title: Nekohato
  version: "1"
  description: api.md explains the roles, revisions, errors and limits that all routes share.
  license: { name: MIT, identifier: MIT }
paths:
  /api/analysis/position:
    $ref: "openapi/analysis.yaml#/paths/~1api~1analysis~1position"
  /api/analysis/puzzle:
    $ref: "openapi/analysis.yaml#/paths/~1api~1analysis~1puzzle"
  /api/analysis/jobs/{job}:
    $ref: "openapi/analysis.yaml#/paths/~1api~1analysis~1jobs~1%7Bjob%7D"
  /api/analysis/tables/{id}/review:
    $ref: "openapi/analysis.yaml#/paths/~1api~1analysis~1tables~1%7Bid%7D~1review"
  /api/analysis/tables/{id}/threats:
    $ref: "openapi/analysis.yaml#/paths/~1api~1analysis~1tables~1%7Bid%7D~1threats"
  /api/analysis/tables/{id}/hint:
    $ref: "openapi/analysis.yaml#/paths/~1api~1analysis~1tables~1%7Bid%7D~1hint"
  /api/analysis/tables/{id}/opponent:
    $ref: "openapi/analysis.yaml#/paths/~1api~1analysis~1tables~1%7Bid%7D~1opponent"
  /api/export/results.csv:
    $ref: "openapi/archive.yaml#/paths/~1api~1export~1results.csv"
  /api/export/plays.bgsplay:
    $ref: "openapi/archive.yaml#/paths/~1api~1export~1plays.bgsplay"
  /api/export/records.zip:
    $ref: "openapi/archive.yaml#/paths/~1api~1export~1records.zip"
  /api/export/backup:
    $ref: "openapi/archive.yaml#/paths/~1api~1export~1backup"
  /api/import:
    $ref: "openapi/archive.yaml#/paths/~1api~1import"
  /api/wins:
    $ref: "openapi/archive.yaml#/paths/~1api~1wins"
  /api/bluetooth:
    $ref: "openapi/bluetooth.yaml#/paths/~1api~1bluetooth"
  /api/bluetooth/search:
    $ref: "openapi/bluetooth.yaml#/paths/~1api~1bluetooth~1search"
  /api/bluetooth/dice/{address}:
    $ref: "openapi/bluetooth.yaml#/paths/~1api~1bluetooth~1dice~1%7Baddress%7D"
  /api/bluetooth/dice/{address}/blink:
    $ref: "openapi/bluetooth.yaml#/paths/~1api~1bluetooth~1dice~1%7Baddress%7D~1blink"
  /api/lessons:
    $ref: "openapi/board.yaml#/paths/~1api~1lessons"
  /api/lessons/corners:
    $ref: "openapi/board.yaml#/paths/~1api~1lessons~1corners"
  /api/lessons/file:
    $ref: "openapi/board.yaml#/paths/~1api~1lessons~1file"
  /api/lessons/piece:
    $ref: "openapi/board.yaml#/paths/~1api~1lessons~1piece"
  /api/lessons/examples:
    $ref: "openapi/board.yaml#/paths/~1api~1lessons~1examples"
  /api/board/photo:
    $ref: "openapi/board.yaml#/paths/~1api~1board~1photo"
  /api/tables/{id}/camera:
    $ref: "openapi/board.yaml#/paths/~1api~1tables~1%7Bid%7D~1camera"
  /api/tables/{id}/camera/frame:
    $ref: "openapi/board.yaml#/paths/~1api~1tables~1%7Bid%7D~1camera~1frame"
  /api/tables/{id}/camera/corners:
    $ref: "openapi/board.yaml#/paths/~1api~1tables~1%7Bid%7D~1camera~1corners"
  /api/tables/{id}/camera/answer:
    $ref: "openapi/board.yaml#/paths/~1api~1tables~1%7Bid%7D~1camera~1answer"
  /api/tables/{id}/photo:
    $ref: "openapi/camera.yaml#/paths/~1api~1tables~1%7Bid%7D~1photo"
  /api/camera:
    $ref: "openapi/camera.yaml#/paths/~1api~1camera"
  /api/camera/frame:
    $ref: "openapi/camera.yaml#/paths/~1api~1camera~1frame"
  /api/camera/area:
    $ref: "openapi/camera.yaml#/paths/~1api~1camera~1area"
  /api/dice:
    $ref: "openapi/dice.yaml#/paths/~1api~1dice"
  /api/dice/live:
    $ref: "openapi/dice.yaml#/paths/~1api~1dice~1live"
  /api/dice/throws:
    $ref: "openapi/dice.yaml#/paths/~1api~1dice~1throws"
  /api/dice/token:
    $ref: "openapi/dice.yaml#/paths/~1api~1dice~1token"
  /api/dice/lesson/begin:
    $ref: "openapi/dice.yaml#/paths/~1api~1dice~1lesson~1begin"
  /api/dice/lesson/end:
    $ref: "openapi/dice.yaml#/paths/~1api~1dice~1lesson~1end"
  /api/dice/teach:
    $ref: "openapi/dice.yaml#/paths/~1api~1dice~1teach"
  /api/dice/forget:
    $ref: "openapi/dice.yaml#/paths/~1api~1dice~1forget"
  /api/dice/recount:
    $ref: "openapi/dice.yaml#/paths/~1api~1dice~1recount"
  /api/tables/{id}/dice/claim:
    $ref: "openapi/dice.yaml#/paths/~1api~1tables~1%7Bid%7D~1dice~1claim"
  /api/tables/{id}/dice/release:
    $ref: "openapi/dice.yaml#/paths/~1api~1tables~1%7Bid%7D~1dice~1release"
  /api/tables/{id}/dice/take:
    $ref: "openapi/dice.yaml#/paths/~1api~1tables~1%7Bid%7D~1dice~1take"
  /api/tables/{id}/dice/takeback:
    $ref: "openapi/dice.yaml#/paths/~1api~1tables~1%7Bid%7D~1dice~1takeback"
  /api/tables/{id}/dice/order:
    $ref: "openapi/dice.yaml#/paths/~1api~1tables~1%7Bid%7D~1dice~1order"
  /api/events:
    $ref: "openapi/events.yaml#/paths/~1api~1events"
  /api/events/{event}:
    $ref: "openapi/events.yaml#/paths/~1api~1events~1%7Bevent%7D"
  /api/events/{event}/events:
    $ref: "openapi/events.yaml#/paths/~1api~1events~1%7Bevent%7D~1events"
  /api/events/{event}/live:
    $ref: "openapi/events.yaml#/paths/~1api~1events~1%7Bevent%7D~1live"
  /api/events/{event}/rounds:
    $ref: "openapi/events.yaml#/paths/~1api~1events~1%7Bevent%7D~1rounds"
  /api/events/{event}/rounds/undo:
    $ref: "openapi/events.yaml#/paths/~1api~1events~1%7Bevent%7D~1rounds~1undo"
  /api/events/{event}/swap:
    $ref: "openapi/events.yaml#/paths/~1api~1events~1%7Bevent%7D~1swap"
  /api/events/{event}/settings:
    $ref: "openapi/events.yaml#/paths/~1api~1events~1%7Bevent%7D~1settings"
  /api/events/{event}/end:
    $ref: "openapi/events.yaml#/paths/~1api~1events~1%7Bevent%7D~1end"
  /api/events/{event}/apart:
    $ref: "openapi/events.yaml#/paths/~1api~1events~1%7Bevent%7D~1apart"
  /api/events/{event}/players:
    $ref: "openapi/events.yaml#/paths/~1api~1events~1%7Bevent%7D~1players"
  /api/events/{event}/players/{player}/presence:
    $ref: "openapi/events.yaml#/paths/~1api~1events~1%7Bevent%7D~1players~1%7Bplayer%7D~1presence"
  /api/events/{event}/players/{player}/round-off:
    $ref: "openapi/events.yaml#/paths/~1api~1events~1%7Bevent%7D~1players~1%7Bplayer%7D~1round-off"
  /api/events/{event}/players/{player}/claim:
    $ref: "openapi/events.yaml#/paths/~1api~1events~1%7Bevent%7D~1players~1%7Bplayer%7D~1claim"
  /api/events/{event}/players/{player}/free:
    $ref: "openapi/events.yaml#/paths/~1api~1events~1%7Bevent%7D~1players~1%7Bplayer%7D~1free"
  /api/events/{event}/me:
    $ref: "openapi/events.yaml#/paths/~1api~1events~1%7Bevent%7D~1me"
  /api/events/{event}/tokens:
    $ref: "openapi/events.yaml#/paths/~1api~1events~1%7Bevent%7D~1tokens"
  /api/events/{event}/tables/{id}/result:
    $ref: "openapi/events.yaml#/paths/~1api~1events~1%7Bevent%7D~1tables~1%7Bid%7D~1result"
  /api/events/{event}/tables/{id}/confirm:
    $ref: "openapi/events.yaml#/paths/~1api~1events~1%7Bevent%7D~1tables~1%7Bid%7D~1confirm"
  /api/events/{event}/tables/{id}/reopen:
    $ref: "openapi/events.yaml#/paths/~1api~1events~1%7Bevent%7D~1tables~1%7Bid%7D~1reopen"
  /api/events/{event}/tables/{id}/call:
    $ref: "openapi/events.yaml#/paths/~1api~1events~1%7Bevent%7D~1tables~1%7Bid%7D~1call"
  /api/events/{event}/tables/{id}/answer:
    $ref: "openapi/events.yaml#/paths/~1api~1events~1%7Bevent%7D~1tables~1%7Bid%7D~1answer"
  /api/events/{event}/standings:
    $ref: "openapi/events.yaml#/paths/~1api~1events~1%7Bevent%7D~1standings"
  /api/events/{event}/standings.csv:
    $ref: "openapi/events.yaml#/paths/~1api~1events~1%7Bevent%7D~1standings.csv"
  /api/events/{event}/results.csv:
    $ref: "openapi/events.yaml#/paths/~1api~1events~1%7Bevent%7D~1results.csv"
  /api/events/{event}/report.trf:
    $ref: "openapi/events.yaml#/paths/~1api~1events~1%7Bevent%7D~1report.trf"
  /api/games:
    $ref: "openapi/games.yaml#/paths/~1api~1games"
  /api/host/status:
    $ref: "openapi/host-computer.yaml#/paths/~1api~1host~1status"
  /api/host/findings:
    $ref: "openapi/host-computer.yaml#/paths/~1api~1host~1findings"
  /api/host/support:
    $ref: "openapi/host-computer.yaml#/paths/~1api~1host~1support"
  /api/host/preferences:
    $ref: "openapi/host-computer.yaml#/paths/~1api~1host~1preferences"
  /api/host/clock:
    $ref: "openapi/host-computer.yaml#/paths/~1api~1host~1clock"
  /api/host/restart:
    $ref: "openapi/host-computer.yaml#/paths/~1api~1host~1restart"
  /api/host/shutdown:
    $ref: "openapi/host-computer.yaml#/paths/~1api~1host~1shutdown"
  /api/host/devices:
    $ref: "openapi/host-devices.yaml#/paths/~1api~1host~1devices"
  /api/host/devices/{section}:
    $ref: "openapi/host-devices.yaml#/paths/~1api~1host~1devices~1%7Bsection%7D"
  /api/host/backups:
    $ref: "openapi/host-storage.yaml#/paths/~1api~1host~1backups"
  /api/host/backups/{name}:
    $ref: "openapi/host-storage.yaml#/paths/~1api~1host~1backups~1%7Bname%7D"
  /api/host/backups/{name}/restore:
    $ref: "openapi/host-storage.yaml#/paths/~1api~1host~1backups~1%7Bname%7D~1restore"
  /api/host/cleanup:
    $ref: "openapi/host-storage.yaml#/paths/~1api~1host~1cleanup"
  /api/host/wifi:
    $ref: "openapi/host-wifi.yaml#/paths/~1api~1host~1wifi"
  /api/host/wifi/scan:
    $ref: "openapi/host-wifi.yaml#/paths/~1api~1host~1wifi~1scan"
  /api/host/wifi/join:
    $ref: "openapi/host-wifi.yaml#/paths/~1api~1host~1wifi~1join"
  /api/host/wifi/hotspot:
    $ref: "openapi/host-wifi.yaml#/paths/~1api~1host~1wifi~1hotspot"
  /api/host/wifi/country:
    $ref: "openapi/host-wifi.yaml#/paths/~1api~1host~1wifi~1country"
  /api/health:
    $ref: "openapi/host.yaml#/paths/~1api~1health"
  /api/host:
    $ref: "openapi/host.yaml#/paths/~1api~1host"
  /api/host/defaults:
    $ref: "openapi/host.yaml#/paths/~1api~1host~1defaults"
  /api/host/pin:
    $ref: "openapi/host.yaml#/paths/~1api~1host~1pin"
  /api/host/session:
    $ref: "openapi/host.yaml#/paths/~1api~1host~1session"
  /api/qr:
    $ref: "openapi/host.yaml#/paths/~1api~1qr"
  /api/tables/{id}/infer:
    $ref: "openapi/infer.yaml#/paths/~1api~1tables~1%7Bid%7D~1infer"
  /api/people:
    $ref: "openapi/people.yaml#/paths/~1api~1people"
  /api/people/list:
    $ref: "openapi/people.yaml#/paths/~1api~1people~1list"
  /api/people/{person}:
    $ref: "openapi/people.yaml#/paths/~1api~1people~1%7Bperson%7D"
  /api/people/{person}/merge:
    $ref: "openapi/people.yaml#/paths/~1api~1people~1%7Bperson%7D~1merge"
  /api/people/{person}/head-to-head:
    $ref: "openapi/people.yaml#/paths/~1api~1people~1%7Bperson%7D~1head-to-head"
  /api/ranking:
    $ref: "openapi/people.yaml#/paths/~1api~1ranking"
  /api/tables/{id}/people:
    $ref: "openapi/people.yaml#/paths/~1api~1tables~1%7Bid%7D~1people"
  /api/profiles:
    $ref: "openapi/profiles.yaml#/paths/~1api~1profiles"
  /api/tables:
    $ref: "openapi/tables.yaml#/paths/~1api~1tables"
  /api/check:
    $ref: "openapi/tables.yaml#/paths/~1api~1check"
  /api/tables/{id}:
    $ref: "openapi/tables.yaml#/paths/~1api~1tables~1%7Bid%7D"
  /api/tables/{id}/record:
    $ref: "openapi/tables.yaml#/paths/~1api~1tables~1%7Bid%7D~1record"
  /api/tables/{id}/replay:
    $ref: "openapi/tables.yaml#/paths/~1api~1tables~1%7Bid%7D~1replay"
  /api/tables/{id}/try:
    $ref: "openapi/tables.yaml#/paths/~1api~1tables~1%7Bid%7D~1try"
  /api/tables/{id}/moves:
    $ref: "openapi/tables.yaml#/paths/~1api~1tables~1%7Bid%7D~1moves"
  /api/tables/{id}/takeback:
    $ref: "openapi/tables.yaml#/paths/~1api~1tables~1%7Bid%7D~1takeback"
  /api/tables/{id}/takeback/answer:
    $ref: "openapi/tables.yaml#/paths/~1api~1tables~1%7Bid%7D~1takeback~1answer"
  /api/tables/{id}/undo:
    $ref: "openapi/tables.yaml#/paths/~1api~1tables~1%7Bid%7D~1undo"
  /api/tables/{id}/redo:
    $ref: "openapi/tables.yaml#/paths/~1api~1tables~1%7Bid%7D~1redo"
  /api/tables/{id}/options:
    $ref: "openapi/tables.yaml#/paths/~1api~1tables~1%7Bid%7D~1options"
  /api/tables/{id}/revoke:
    $ref: "openapi/tables.yaml#/paths/~1api~1tables~1%7Bid%7D~1revoke"
  /api/tables/{id}/role:
    $ref: "openapi/tables.yaml#/paths/~1api~1tables~1%7Bid%7D~1role"
  /api/tables/{id}/tokens:
    $ref: "openapi/tables.yaml#/paths/~1api~1tables~1%7Bid%7D~1tokens"
  /api/tables/{id}/seats:
    $ref: "openapi/tables.yaml#/paths/~1api~1tables~1%7Bid%7D~1seats"
  /api/tables/{id}/rematch:
    $ref: "openapi/tables.yaml#/paths/~1api~1tables~1%7Bid%7D~1rematch"
  /api/tables/{id}/refusals:
    $ref: "openapi/tables.yaml#/paths/~1api~1tables~1%7Bid%7D~1refusals"
  /api/tables/{id}/recover:
    $ref: "openapi/tables.yaml#/paths/~1api~1tables~1%7Bid%7D~1recover"
  /api/tables/{id}/events:
    $ref: "openapi/tables.yaml#/paths/~1api~1tables~1%7Bid%7D~1events"
  /api/tables/{id}/live:
    $ref: "openapi/tables.yaml#/paths/~1api~1tables~1%7Bid%7D~1live"
  /api/hall:
    $ref: "openapi/tables.yaml#/paths/~1api~1hall"
  /api/hall/live:
    $ref: "openapi/tables.yaml#/paths/~1api~1hall~1live"
  /api/hall/events:
    $ref: "openapi/tables.yaml#/paths/~1api~1hall~1events"
components:
  securitySchemes:
    token: { type: http, scheme: bearer, description: A table's token }
    pin: { type: apiKey, in: header, name: X-Host-Pin }
  parameters:
    TableId: { name: id, in: path, required: true, schema: { type: string } }
  responses:
    Problem:
      description: Any error
      content: { application/json: { schema: { $ref: "#/components/schemas/Problem" } } }
  schemas:
    ProblemSentences:
      description: A problem's sentence in each language. `withoutLine` comes with `line`, and leaves it out
      required: [en, ja, ko]
      properties: { en: { type: string }, ja: { type: string }, ko: { type: string } }
    Problem:
      required: [reason, message]
      properties:
        reason: { type: string, description: A stable code }
        message: { type: string, description: In the language of Accept-Language }
        cells:
          description: The move's own cell, then those that cause its refusal
          type: array
          items: { type: string }
        line: { type: integer, description: The record's line }
        translations: { $ref: "#/components/schemas/ProblemSentences" }
        withoutLine: { $ref: "#/components/schemas/ProblemSentences" }
        id: { type: string, description: The table that stands in the way }
        faults:
          description: Each thing that is wrong with a position
          type: array
          items: { $ref: "#/components/schemas/Problem" }
    Depth: { $ref: "openapi/analysis.yaml#/components/schemas/Depth" }
    Job: { $ref: "openapi/analysis.yaml#/components/schemas/Job" }
    Value: { $ref: "openapi/analysis.yaml#/components/schemas/Value" }
    Solved: { $ref: "openapi/analysis.yaml#/components/schemas/Solved" }
    Analysis: { $ref: "openapi/analysis.yaml#/components/schemas/Analysis" }
    LineStep: { $ref: "openapi/analysis.yaml#/components/schemas/LineStep" }
    GameReview: { $ref: "openapi/analysis.yaml#/components/schemas/GameReview" }
    ReviewStep: { $ref: "openapi/analysis.yaml#/components/schemas/ReviewStep" }
    Threatened: { $ref: "openapi/analysis.yaml#/components/schemas/Threatened" }
    Hint: { $ref: "openapi/analysis.yaml#/components/schemas/Hint" }
    OpponentMove: { $ref: "openapi/analysis.yaml#/components/schemas/OpponentMove" }
    Imported: { $ref: "openapi/archive.yaml#/components/schemas/Imported" }
    Tally: { $ref: "openapi/archive.yaml#/components/schemas/Tally" }
    Wins: { $ref: "openapi/archive.yaml#/components/schemas/Wins" }
    BluetoothSurvey: { $ref: "openapi/bluetooth.yaml#/components/schemas/BluetoothSurvey" }
    Sentence: { $ref: "openapi/bluetooth.yaml#/components/schemas/Sentence" }
    Quad: { $ref: "openapi/board.yaml#/components/schemas/Quad" }
    LessonId: { $ref: "openapi/board.yaml#/components/schemas/LessonId" }
    LessonDraft: { $ref: "openapi/board.yaml#/components/schemas/LessonDraft" }
    Taught: { $ref: "openapi/board.yaml#/components/schemas/Taught" }
    SeenCell: { $ref: "openapi/board.yaml#/components/schemas/SeenCell" }
    BoardSighting: { $ref: "openapi/board.yaml#/components/schemas/BoardSighting" }
    BoardPhoto: { $ref: "openapi/board.yaml#/components/schemas/BoardPhoto" }
    FollowView: { $ref: "openapi/board.yaml#/components/schemas/FollowView" }
    TrayView: { $ref: "openapi/camera.yaml#/components/schemas/TrayView" }
    Area: { $ref: "openapi/camera.yaml#/components/schemas/Area" }
    Sighting: { $ref: "openapi/camera.yaml#/components/schemas/Sighting" }
    TableCamera: { $ref: "openapi/camera.yaml#/components/schemas/TableCamera" }
    DiceOverview: { $ref: "openapi/dice.yaml#/components/schemas/DiceOverview" }
    TableDice: { $ref: "openapi/dice.yaml#/components/schemas/TableDice" }
    Throw: { $ref: "openapi/dice.yaml#/components/schemas/Throw" }
    Holder: { $ref: "openapi/dice.yaml#/components/schemas/Holder" }
    Source: { $ref: "openapi/dice.yaml#/components/schemas/Source" }
    EventSummary: { $ref: "openapi/events.yaml#/components/schemas/EventSummary" }
    EventSettings: { $ref: "openapi/events.yaml#/components/schemas/EventSettings" }
    EventSettingsChange: { $ref: "openapi/events.yaml#/components/schemas/EventSettingsChange" }
    EventEntrant: { $ref: "openapi/events.yaml#/components/schemas/EventEntrant" }
    EventState: { $ref: "openapi/events.yaml#/components/schemas/EventState" }
    EventPlayer: { $ref: "openapi/events.yaml#/components/schemas/EventPlayer" }
    EventRound: { $ref: "openapi/events.yaml#/components/schemas/EventRound" }
    EventTableState: { $ref: "openapi/events.yaml#/components/schemas/EventTableState" }
    EventResult: { $ref: "openapi/events.yaml#/components/schemas/EventResult" }
    EventReport: { $ref: "openapi/events.yaml#/components/schemas/EventReport" }
    EventCall: { $ref: "openapi/events.yaml#/components/schemas/EventCall" }
    EventStanding: { $ref: "openapi/events.yaml#/components/schemas/EventStanding" }
    EventWorking: { $ref: "openapi/events.yaml#/components/schemas/EventWorking" }
    EventIdentity: { $ref: "openapi/events.yaml#/components/schemas/EventIdentity" }
    EventSeat: { $ref: "openapi/events.yaml#/components/schemas/EventSeat" }
    EventTokens: { $ref: "openapi/events.yaml#/components/schemas/EventTokens" }
    GameText: { $ref: "openapi/games.yaml#/components/schemas/GameText" }
    GameDescription: { $ref: "openapi/games.yaml#/components/schemas/GameDescription" }
    GameOption: { $ref: "openapi/games.yaml#/components/schemas/GameOption" }
    HostStatus: { $ref: "openapi/host-computer.yaml#/components/schemas/HostStatus" }
    HostFindings: { $ref: "openapi/host-computer.yaml#/components/schemas/HostFindings" }
    HostClock: { $ref: "openapi/host-computer.yaml#/components/schemas/HostClock" }
    HostDeviceSection: { $ref: "openapi/host-devices.yaml#/components/schemas/HostDeviceSection" }
    HostDevices: { $ref: "openapi/host-devices.yaml#/components/schemas/HostDevices" }
    HostBackups: { $ref: "openapi/host-storage.yaml#/components/schemas/HostBackups" }
    HostBackup: { $ref: "openapi/host-storage.yaml#/components/schemas/HostBackup" }
    HostCleanup: { $ref: "openapi/host-storage.yaml#/components/schemas/HostCleanup" }
    HostCountries: { $ref: "openapi/host-wifi.yaml#/components/schemas/HostCountries" }
    HostWifi: { $ref: "openapi/host-wifi.yaml#/components/schemas/HostWifi" }
    Host: { $ref: "openapi/host.yaml#/components/schemas/Host" }
    HostDefaults: { $ref: "openapi/host.yaml#/components/schemas/HostDefaults" }
    HostWords: { $ref: "openapi/host.yaml#/components/schemas/HostWords" }
    HostSession: { $ref: "openapi/host.yaml#/components/schemas/HostSession" }
    Inference: { $ref: "openapi/infer.yaml#/components/schemas/Inference" }
    Explanation: { $ref: "openapi/infer.yaml#/components/schemas/Explanation" }
    InferenceAnswer: { $ref: "openapi/infer.yaml#/components/schemas/InferenceAnswer" }
    RosterPerson: { $ref: "openapi/people.yaml#/components/schemas/RosterPerson" }
    RosterName: { $ref: "openapi/people.yaml#/components/schemas/RosterName" }
    NameList: { $ref: "openapi/people.yaml#/components/schemas/NameList" }
    ListedName: { $ref: "openapi/people.yaml#/components/schemas/ListedName" }
    RankingRow: { $ref: "openapi/people.yaml#/components/schemas/RankingRow" }
    HeadToHead: { $ref: "openapi/people.yaml#/components/schemas/HeadToHead" }
    Profile: { $ref: "openapi/profiles.yaml#/components/schemas/Profile" }
    Status: { $ref: "openapi/state.yaml#/components/schemas/Status" }
    Words: { $ref: "openapi/state.yaml#/components/schemas/Words" }
    Game: { $ref: "openapi/state.yaml#/components/schemas/Game" }
    GameFields: { $ref: "openapi/state.yaml#/components/schemas/GameFields" }
    Standing: { $ref: "openapi/state.yaml#/components/schemas/Standing" }
    ScoreItem: { $ref: "openapi/state.yaml#/components/schemas/ScoreItem" }
    MoveParts: { $ref: "openapi/state.yaml#/components/schemas/MoveParts" }
    NekoChange: { $ref: "openapi/state.yaml#/components/schemas/NekoChange" }
    NekoGame: { $ref: "openapi/state.yaml#/components/schemas/NekoGame" }
    NekoCell: { $ref: "openapi/state.yaml#/components/schemas/NekoCell" }
    NekoChoice: { $ref: "openapi/state.yaml#/components/schemas/NekoChoice" }
    NekoDeclaration: { $ref: "openapi/state.yaml#/components/schemas/NekoDeclaration" }
    NekoPrompt: { $ref: "openapi/state.yaml#/components/schemas/NekoPrompt" }
    NekoPlayer: { $ref: "openapi/state.yaml#/components/schemas/NekoPlayer" }
    DovesGame: { $ref: "openapi/state.yaml#/components/schemas/DovesGame" }
    DovesBoard: { $ref: "openapi/state.yaml#/components/schemas/DovesBoard" }
    DovesChoice: { $ref: "openapi/state.yaml#/components/schemas/DovesChoice" }
    TableState: { $ref: "openapi/table-state.yaml#/components/schemas/TableState" }
    TableFields: { $ref: "openapi/table-state.yaml#/components/schemas/TableFields" }
    EventTable: { $ref: "openapi/table-state.yaml#/components/schemas/EventTable" }
    Activity: { $ref: "openapi/table-state.yaml#/components/schemas/Activity" }
    Clocks: { $ref: "openapi/table-state.yaml#/components/schemas/Clocks" }
    Options: { $ref: "openapi/table-state.yaml#/components/schemas/Options" }
    AllOptions: { $ref: "openapi/table-state.yaml#/components/schemas/AllOptions" }
    Summary: { $ref: "openapi/table-state.yaml#/components/schemas/Summary" }
    SummaryPlayer: { $ref: "openapi/table-state.yaml#/components/schemas/SummaryPlayer" }
    SeatTokens: { $ref: "openapi/tables.yaml#/components/schemas/SeatTokens" }
    TableTokens: { $ref: "openapi/tables.yaml#/components/schemas/TableTokens" }
    RematchLink: { $ref: "openapi/tables.yaml#/components/schemas/RematchLink" }
    Refusals: { $ref: "openapi/tables.yaml#/components/schemas/Refusals" }
    Change: { $ref: "openapi/tables.yaml#/components/schemas/Change" }
