import { translation } from "../keys.ts";

export default translation("learn", {
  "learn.lessons": "Bài học",
  "learn.seed": "Hạt giống",
  "learn.new_seed": "Đổi hạt giống",
  "learn.bad_seed": "Hạt giống phải là số nguyên từ 0 đến {most}.",
  "learn.bad_leaf": "Lá nhận số nguyên từ 0 đến 100.",
  "learn.game_over": "Ván cờ sẽ kết thúc ở đó, không còn gì để tìm. Thế cờ được giữ nguyên.",
  "learn.next": "Tiếp:",
  "learn.try": "Hãy thử",
  "learn.run": "Chạy",
  "learn.pause": "Dừng",
  "learn.step": "Bước",
  "learn.reset": "Đặt lại",
  "learn.take_back": "Rút một quân",
  "learn.example": "Ví dụ",
  "learn.my_game": "Ván của tôi",
  "learn.add_stones": "Đặt thêm quân lên bàn để đổi thế cờ.",
  "learn.source": "Mã Python đang chạy",
  "learn.exploration": "Hệ số khám phá C",
  "learn.tree": "Cây tìm kiếm",
  "learn.leaf": "Lá {number}",
  "learn.move": "Nước",
  "learn.games": "Số ván",
  "learn.depth": "Độ sâu",
  "learn.rate": "Tỉ lệ thắng",
  "learn.rate_for": "Tỉ lệ thắng của {side}",
  "learn.bonus": "Điểm thưởng",
  "learn.you": "Bạn",
  "learn.playouts": "Số lần mô phỏng: {number}",
  "learn.monte-carlo.name": "Monte Carlo",
  "learn.monte-carlo.title": "Monte Carlo: đo bằng ngẫu nhiên",
  "learn.darts.heading": "Ném phi tiêu tìm π",
  "learn.darts.idea":
    "Một phần tư hình tròn chiếm π/4 hình vuông chứa nó. Ném phi tiêu ngẫu nhiên thì khoảng chừng ấy rơi vào trong, nên bốn lần tỉ lệ đó là ước lượng của π. Không cần công thức, chỉ cần đếm.",
  "learn.darts.detail":
    "Sai số giảm theo căn bậc hai của số phi tiêu. Mỗi chữ số đúng thêm tốn gấp trăm lần.",
  "learn.darts.try":
    "Hãy chạy, rồi đổi hạt giống. Đường xanh mỗi lần đi một khác, nhưng luôn xuống theo cùng độ dốc.",
  "learn.darts.count": "{hits} trên {all} ở trong",
  "learn.darts.estimate": "Ước lượng π",
  "learn.darts.error": "Sai số",
  "learn.darts.thrown": "Phi tiêu",
  "learn.darts.expected": "Sai số điển hình, 1,64 / √n",
  "learn.flat.heading": "Đánh giá nước đi theo cách đó",
  "learn.flat.idea":
    "Đi một nước, để hai bên đi ngẫu nhiên đến hết ván, rồi ghi lại ai thắng. Đó là một lần mô phỏng. Cho mỗi nước cùng số lần mô phỏng, tỉ lệ thắng là điểm của nó. Đây là Monte Carlo phẳng.",
  "learn.flat.detail":
    "Nó chỉ biết luật, vậy mà nước hay vẫn nổi lên. Nhưng nó lãng phí: một góc vô vọng cũng được nhiều ván như nước tốt nhất.",
  "learn.flat.try":
    "Hãy dừng sớm: nước dẫn đầu chỉ là gặp may. Mỗi nước cần bao nhiêu ván thì nước dẫn đầu mới thôi thay đổi?",
  "learn.bandit.name": "Máy nhiều cần",
  "learn.bandit.title": "Máy nhiều cần: khám phá hay khai thác?",
  "learn.bandit.heading": "Kéo cần thi với UCB",
  "learn.bandit.idea":
    "Năm cần trả thưởng với xác suất ẩn. Cứ bám cần tốt nhất hiện tại, bạn có thể không bao giờ tìm ra cần tốt hơn. Cứ thử các cần khác, bạn phí lượt kéo. Độ tiếc cộng dồn phần xác suất mà mỗi lượt kéo kém cần tốt nhất.",
  "learn.bandit.detail":
    "UCB thử mỗi cần một lần, rồi luôn kéo cần có tỉ lệ thắng + C × √(ln N / n) cao nhất, với n là số lượt của cần đó trong N lượt. Điểm thưởng giảm khi cần đã rõ, và tăng khi nó bị bỏ quên.",
  "learn.bandit.try":
    "Kéo ba mươi lần rồi so độ tiếc. Sau đó cho UCB chạy tiếp và trượt C: ở 0 nó có thể bám mãi một cần dở, ở 3 nó hầu như không chịu dừng ở đâu.",
  "learn.bandit.start": "Hãy kéo một cần. UCB có một máy y hệt và kéo cùng nhịp với bạn.",
  "learn.bandit.won": "Cần {arm} trả thưởng.",
  "learn.bandit.lost": "Cần {arm} không trả gì.",
  "learn.bandit.count": "Số lượt của UCB: {number}",
  "learn.bandit.view": "UCB sẽ kéo thanh dài nhất",
  "learn.bandit.arm": "Cần",
  "learn.bandit.paid": "Trúng",
  "learn.bandit.pulls": "Lượt kéo",
  "learn.bandit.regret": "Độ tiếc",
  "learn.bandit.your_regret": "Độ tiếc của bạn",
  "learn.bandit.ucb_regret": "Độ tiếc của UCB",
  "learn.bandit.ucb": "UCB",
  "learn.bandit.blind": "Kéo ngẫu nhiên",
  "learn.bandit.reveal": "Hiện xác suất thật",
  "learn.mcts.name": "MCTS",
  "learn.mcts.title": "Tìm kiếm cây Monte Carlo: mỗi nút một máy nhiều cần",
  "learn.mcts.heading": "Xem cây lớn dần",
  "learn.mcts.idea":
    "Coi các nước đi là các cần, và các nước đáp cũng lại là các cần. Mỗi vòng chọn theo UCB, thêm một nút, chơi một ván ngẫu nhiên rồi truyền kết quả ngược lên. Đây là UCT.",
  "learn.mcts.detail":
    "Dưới mỗi nút là số thắng và số lượt xét, w/n. Số thắng thuộc về bên vừa đi vào nút đó, hòa tính một nửa. Nước được đi là nước được xét nhiều nhất.",
  "learn.mcts.try":
    "Ví dụ chỉ có bốn điểm trống, và chỉ d3 giúp Đen thắng. Hãy đi qua mười vòng: khi nào cây nhận ra?",
  "learn.mcts.select": "Chọn",
  "learn.mcts.expand": "Mở rộng",
  "learn.mcts.simulate": "Mô phỏng",
  "learn.mcts.backup": "Truyền lên",
  "learn.mcts.ready.story": "Cây mới chỉ có gốc: thế cờ trên bàn. Hãy bấm Bước.",
  "learn.mcts.select.story": "Mọi nước ở đây đều đã thử, nên UCB chọn: {move} có giá trị cao nhất.",
  "learn.mcts.expand.story": "{move} chưa được thử ở đây nên trở thành nút mới.",
  "learn.mcts.simulate.story": "Số nước ngẫu nhiên đến hết ván: {count}. {outcome}",
  "learn.mcts.backup.story":
    "{outcome} Mọi nút trên đường đi đều tính ván đó. Nước được xét nhiều nhất giờ là {best}.",
  "learn.mcts.win": "{side} thắng.",
  "learn.mcts.draw": "Hòa.",
  "learn.mcts.terms": "Lựa chọn của {side} ở nút này (N = {visits})",
  "learn.mcts.root_terms": "Các nước của {side} ở gốc (N = {visits})",
  "learn.mcts.hidden": "+{count} nước không vẽ",
  "learn.minimax.name": "Minimax",
  "learn.minimax.title": "Minimax: đối thủ sẽ không giúp bạn",
  "learn.greed.heading": "Vì sao trung bình tốt nhất lại sai",
  "learn.greed.idea":
    "Bạn đi, đối thủ đáp, bạn đi tiếp. Các lá là cơ hội thắng của bạn tính bằng phần trăm, và ≈ là trung bình dưới một nút. Đi theo trung bình tốt nhất, 60, sẽ kết thúc ở 70.",
  "learn.greed.detail":
    "Trung bình giả định hai bên chọn mù quáng. Minimax lấy cực đại ở lượt bạn và cực tiểu ở lượt đối thủ. Nhánh có trung bình 40 chứa một lá 90. Đối thủ né nó, nhưng không ngăn được bạn đạt 80.",
  "learn.greed.try":
    "Hãy chạy, rồi sửa các lá. Tăng 90 lên 99: bạn vẫn được 80. Hạ một lá nào thì nhánh trái thành tốt nhất?",
  "learn.greed.done":
    "Đi theo trung bình kết thúc ở {greedy}%. Minimax bảo đảm cho bạn {best}%, dù đối thủ làm gì.",
  "learn.greed.greedy": "Theo trung bình",
  "learn.greed.best": "Minimax",
  "learn.walk.max": "MAX: bạn chọn",
  "learn.walk.min": "MIN: đối thủ chọn",
  "learn.walk.read": "Số lá đã đọc: {read} trên {all}",
  "learn.walk.ready": "Bấm Bước để bắt đầu ở A. Bạn có thể sửa bất kỳ lá nào ở hàng dưới.",
  "learn.walk.enter_max": "Ở {node}, MAX tìm giá trị cao nhất.",
  "learn.walk.enter_min": "Ở {node}, MIN tìm giá trị thấp nhất.",
  "learn.walk.leaf": "Lá này có giá trị {value}.",
  "learn.walk.update_max": "Giá trị cao nhất MAX tìm được ở {node} là {value}.",
  "learn.walk.update_min": "Giá trị thấp nhất MIN tìm được ở {node} là {value}.",
  "learn.walk.cut":
    "α = {alpha} ≥ β = {beta}: cửa sổ đã đóng. {node} không thể hơn một lựa chọn đã tìm được, nên các lá còn lại dưới nó bị cắt.",
  "learn.alpha-beta.name": "Alpha-beta",
  "learn.alpha-beta.title": "Alpha-beta: cùng đáp án, ít công hơn",
  "learn.pruning.heading": "Cửa sổ và cắt tỉa",
  "learn.pruning.idea":
    "Alpha-beta là minimax với cửa sổ [α, β]. MAX đã chắc có α, còn MIN đã có thể ghìm giá trị xuống β. Chỉ các giá trị ở giữa là còn quan trọng.",
  "learn.pruning.detail":
    "Khi α ≥ β, phần còn lại của nút bị cắt. Ở đây B có giá trị 3. Lá đầu của C là 2, nên C tối đa là 2, và các lá khác của nó không được đọc.",
  "learn.pruning.try":
    "D không tiết kiệm được gì vì lá thấp nhất nằm cuối. Hãy đổi chỗ 14 và 2 rồi chạy lại.",
  "learn.pruning.done":
    "Giá trị là {value}, qua {node}. Minimax tìm ra kết quả đó từ cả {all} lá; alpha-beta chỉ đọc {read}.",
  "learn.counts.heading": "Đếm trên bàn cờ",
  "learn.counts.idea":
    "Bốn cách tìm trên cùng một cây, qua mười điểm được đánh dấu. Cả bốn ra cùng giá trị, chỉ khác lượng công việc.",
  "learn.counts.detail":
    "Cắt tỉa đến sớm khi nước hay được xét trước. Trong n lá, alpha-beta đọc khoảng √n nếu thứ tự hoàn hảo, và khoảng n mũ ¾ nếu thứ tự ngẫu nhiên trên cây sâu. Không cắt tỉa thì thứ tự chẳng giúp gì.",
  "learn.counts.try": "Tăng độ sâu từ 3 lên 4 rồi 5, và xem khoảng cách rộng ra.",
  "learn.counts.whole_random": "Không cắt, không sắp xếp",
  "learn.counts.whole_ordered": "Chỉ sắp xếp",
  "learn.counts.pruned_random": "Chỉ cắt tỉa",
  "learn.counts.pruned_ordered": "Cắt tỉa và sắp xếp",
  "learn.counts.nodes": "{number} nút",
  "learn.counts.leaves": "Đã đọc {leaves} lá",
  "learn.counts.found": "Xong sau {leaves} lá: nó đi {move}. Giá trị: {value}",
  "learn.heuristic.name": "Heuristic",
  "learn.heuristic.title": "Heuristic: một chút hiểu biết",
  "learn.weights.heading": "Cộng bốn hướng lại",
  "learn.weights.idea":
    "Hãy hình dung một quân ở điểm trống. Theo mỗi hướng, nó nối thành một dãy liền n quân. Dãy nặng n² nếu hở hai đầu, n² / 4 nếu bị chặn một đầu, và bằng không nếu bị chặn cả hai. Hàng năm thắng có trọng số tối đa.",
  "learn.weights.detail":
    "Quân khác màu chặn một đầu, mép bàn cũng vậy. Trọng số của Trắng là dương, của Đen là âm. Điểm càng đậm càng nặng.",
  "learn.weights.try":
    "Trỏ vào một ô, hoặc chạm một lần. Rồi xếp một hàng ba có khe và trỏ ngay sau đầu của nó: heuristic không nhìn qua được khe.",
  "learn.weights.side": "Trọng số của",
  "learn.weights.direction": "Hướng",
  "learn.weights.run": "Dãy n",
  "learn.weights.ends": "Đầu hở",
  "learn.weights.weight": "Trọng số",
  "learn.weights.five": "Hàng năm: {weight}",
  "learn.weights.total": "{point} cho {side}",
  "learn.guidance.heading": "Để nó dẫn hướng UCT",
  "learn.guidance.idea":
    "UCT thuần phải thử mỗi nước một lần rồi mới ưu tiên được nước nào. UCT có dẫn hướng thử điểm nặng trước và thường xuyên, điểm nhẹ muộn và thưa, còn điểm vô giá trị thì không thử.",
  "learn.guidance.detail":
    "Một điểm có ích cho tấn công hoặc phòng thủ, nên tính trọng số của cả hai màu. Mô phỏng vẫn ngẫu nhiên như trước: chỉ có cây hẹp hơn, và vì thế sâu hơn.",
  "learn.guidance.try": "Dừng sau vài trăm lần mô phỏng và so sánh hai bàn cờ.",
  "learn.guidance.tried": "Số nước đã thử",
  "learn.race.name": "Đua",
  "learn.race.title": "Đua: ai tận dụng một giây tốt hơn?",
  "learn.race.heading": "Một thế cờ, cùng thời gian",
  "learn.race.idea":
    "Hai thuật toán nghĩ về cùng một thế cờ, mỗi bên tối đa năm giây. Chúng thay nhau dùng bộ xử lý, và đồng hồ mỗi bên chỉ chạy trong lượt của mình.",
  "learn.race.detail":
    "Các bản cổ điển được viết để đọc. Hai mục đầu danh sách là engine thi đấu, đã biên dịch và hiểu các đe dọa.",
  "learn.race.try":
    "Hãy xếp một hàng bốn buộc phải chặn. Ai thấy ngay, và ai cần hàng nghìn lần mô phỏng?",
  "learn.race.first": "Bên thứ nhất",
  "learn.race.second": "Bên thứ hai",
  "learn.race.count": "mỗi bên {number} giây",
  "learn.match.heading": "Một trận ngắn",
  "learn.match.idea":
    "Một thế cờ chẳng nói lên nhiều, nên hãy cho chúng đấu. Các ván bắt đầu từ ba quân ngẫu nhiên, và mỗi khai cuộc được chơi hai lần, đổi màu.",
  "learn.match.detail":
    "Dải màu là khoảng tin cậy 95% cho điểm thật của bên thứ nhất. Khi nó còn phủ 50%, trận đấu chưa cho thấy ai mạnh hơn. Hạt giống quyết định khai cuộc; nước đi còn tùy tốc độ thiết bị.",
  "learn.match.try":
    "Cho một thuật toán tự đấu với mình. Điểm hiếm khi đúng 50%, vì thế khoảng tin cậy mới quan trọng.",
  "learn.match.time": "Thời gian mỗi nước",
  "learn.match.count": "Ván {game} trên {games}",
  "learn.match.plays": "{first} cầm {side}.",
  "learn.match.versus": "{first} đấu {second}",
  "learn.match.wins": "Thắng",
  "learn.match.draws": "Hòa",
  "learn.match.losses": "Thua",
  "learn.match.score": "Điểm",
  "learn.match.interval": "Khoảng 95%",
  "learn.match.open": "Chưa phân định được: khoảng tin cậy vẫn phủ 50%.",
  "learn.match.ahead": "{name} có vẻ mạnh hơn: khoảng tin cậy đã tách khỏi 50%.",
  "learn.evaluation.name": "Hàm đánh giá",
  "learn.evaluation.title": "Hàm đánh giá của bạn",
  "learn.scoring.heading": "Thắng heuristic có sẵn",
  "learn.scoring.idea":
    "Hàm score(point) của bạn chấm mọi điểm hợp lệ, và điểm cao nhất được đi. Đối thủ là heuristic của bài 6, trên bàn 11×11 luật tự do. Mã ban đầu chính là heuristic đó, nên kết quả khoảng 50%.",
  "learn.scoring.detail":
    "Đây là Python thật, có numpy và print. Nó chạy tách khỏi trang, không chạm được các ván của bạn hay mạng, và nút Dừng kết thúc cả vòng lặp vô tận. Mã được giữ trong trình duyệt này và không bao giờ nằm trong liên kết.",
  "learn.scoring.try":
    "Hãy coi trọng tấn công hơn phòng thủ, hoặc lập phương độ dài. Rồi dùng point.lines để dạy nó các khe như X*.X.",
  "learn.scoring.runs":
    "Với mỗi hướng trong bốn hướng, dãy mà một quân ở đây sẽ tạo: .length và .open_ends (0 đến 2) của nó.",
  "learn.scoring.lines":
    'Bốn chuỗi chín ô, như "..XX*O.##": * là điểm này, X là quân bạn, O là quân đối thủ, # là ngoài bàn.',
  "learn.scoring.place": "Cột và hàng, tính từ 0 ở góc trên bên trái, và cỡ bàn.",
  "learn.scoring.editor": "Mã Python của bạn",
  "learn.scoring.yours": "Mã của bạn",
  "learn.scoring.stock": "Có sẵn",
  "learn.scoring.stop": "Dừng",
  "learn.scoring.stopped": "Đã dừng. Lần chạy sau sẽ bắt đầu lại trận đấu.",
  "learn.scoring.starting": "Đang khởi động một Python riêng cho mã của bạn…",
  "learn.scoring.at_line": "Dòng {line}: {reason}",
  "learn.scoring.restore": "Khôi phục mã ban đầu",
  "error.score_failed": "{cause}",
  "error.no_score_function": "Mã phải định nghĩa hàm score(point).",
  "error.bad_score": "score phải trả về một số, nhưng lại trả về {value}.",
  "learn.bot.name": "Bot của bạn",
  "learn.bot.title": "Viết một bot",
  "learn.bot.heading": "Một hàm làm nên một kỳ thủ",
  "learn.bot.idea":
    'Viết choose(game) và trả về một nước: một điểm như (0, 0), tức góc trên bên trái, hoặc một tên như "e5". Hoặc yield nhiều lần một danh sách ứng viên, tốt nhất ở đầu. Chúng được vẽ lên bàn khi bot nghĩ, và hết giờ thì nước đầu được đi.',
  "learn.bot.detail":
    "Lỗi, nước không hợp lệ hay vòng lặp vô tận đều bị xử thua. Bot không chạm được các ván của bạn hay mạng. Mã được giữ trong trình duyệt này và không bao giờ nằm trong liên kết.",
  "learn.bot.try":
    "Hãy xem các bot mẫu chơi. Rồi dạy một bot chặn hàng bốn, và xem nó leo được mấy cấp.",
  "learn.bot.starter.none": "Bot mẫu…",
  "learn.bot.starter.random_moves": "Đi ngẫu nhiên",
  "learn.bot.starter.line_heuristic": "Heuristic theo hàng",
  "learn.bot.starter.flat_monte_carlo": "Monte Carlo phẳng",
  "learn.bot.starter.uct": "UCT",
  "learn.bot.starter.puct": "PUCT",
  "learn.bot.starter.alpha_beta": "Alpha-beta",
  "learn.bot.open": "Mở",
  "learn.bot.save": "Lưu",
  "learn.bot.opponent": "Đối thủ",
  "learn.bot.colour": "Bot cầm quân",
  "learn.bot.time": "Thời gian mỗi nước",
  "learn.bot.size": "Bàn cờ",
  "learn.bot.square": "{size} × {size}",
  "learn.bot.rule": "Luật",
  "learn.bot.play": "Ván mới",
  "learn.bot.yours": "Bot của bạn",
  "learn.bot.seat": "{player} ({side})",
  "learn.bot.ready": "Bấm Ván mới để chạy mã.",
  "learn.bot.thinking": "Bot của bạn đang nghĩ…",
  "learn.bot.to_move": "{player} đang nghĩ…",
  "learn.bot.your_move": "Lượt của bạn. Bạn cầm {side}.",
  "learn.bot.won": "Bên thắng: {player}.",
  "learn.bot.forfeits": "Bot của bạn bị xử thua. {reason}",
  "learn.bot.stopped": "Đã dừng.",
  "learn.bot.search": "Lần tìm gần nhất: {player}",
  "learn.bot.help": "Bot có thể dùng gì",
  "learn.bot.help_points":
    'Điểm là (x, y), tính từ 0 ở góc trên bên trái. stones ánh xạ mỗi điểm có quân sang "black" hoặc "white".',
  "learn.bot.help_moves": "Ván cờ là bản sao của riêng bạn, cứ thử nước nào cũng được.",
  "learn.bot.help_state": "Đến lượt ai, và ván kết thúc ra sao. Khi hòa, winner là None.",
  "learn.bot.help_arrays": "Bàn cờ dưới dạng mảng numpy. Dùng được import numpy và cả print.",
  "learn.bot.help_yield":
    "Tỉ lệ thắng là của bên bạn, từ 0 đến 1, hoặc None. Hãy yield thường xuyên: bot chỉ dừng được ở đó.",
  "learn.bot.help_shell":
    "Tệp đã lưu cũng chơi được trên dòng lệnh, nơi gomoku tournament xếp hạng cả lớp.",
  "learn.bad_link":
    "Không dùng được giá trị “{name}” trong liên kết, nên bài học giữ giá trị thường lệ.",
  "learn.back": "Lùi",
  "learn.width": "Độ rộng",
  "learn.score_for": "{score} cho {side}",
  "learn.weights.sign":
    "Dấu chỉ cho biết trọng số của ai: + là Trắng, − là Đen. Vậy −9 tốt cho Đen cũng như +9 tốt cho Trắng.",
  "learn.race.no_rate": "Đây là điểm riêng của heuristic, không phải tỉ lệ thắng.",
  "learn.match.share": "Tỉ phần điểm của trận",
  "learn.match.unplayed": "Chưa có ván nào kết thúc.",
  "learn.scoring.bring_back": "Lấy lại mã của tôi",
  "learn.bot.help_network":
    "Sau import gomoku: mạng của engine. Nó cho .win_rate của bên đến lượt, và .priors[y, x] cho mỗi điểm.",
  "learn.puct.name": "PUCT",
  "learn.puct.title": "PUCT: mạng nơ-ron chỉ nơi cần xét",
  "learn.puct.heading": "Cách tìm kiếm của AlphaZero",
  "learn.puct.idea":
    "Một mạng đã huấn luyện thay cho ván ngẫu nhiên. Ở lá mới, nó cho một giá trị, và một xác suất tiên nghiệm P cho mỗi nước: khả năng nước đó là tốt nhất. Engine bạn đang đấu tìm kiếm theo cách này, với chính mạng này.",
  "learn.puct.detail":
    "PUCT chọn giá trị + C × P × √N / (1 + n) cao nhất. Tiên nghiệm chi phối lúc đầu rồi nhạt dần theo lượt xét, nên việc tìm kiếm có thể bác bỏ mạng. Nước chưa thử mang giá trị của nút cha.",
  "learn.puct.try":
    "Dừng sau năm mươi vòng. UCT thuần và UCT có dẫn hướng cũng có chừng ấy vòng: hãy so số nước mỗi bên đã thử và độ sâu đã đạt.",
  "learn.puct.evaluate": "Đánh giá",
  "learn.puct.evaluate.story":
    "Không chơi ván ngẫu nhiên nào. Lá này đáng {rate} cho Đen, và các nước từ nó nhận xác suất tiên nghiệm.",
  "learn.puct.prior": "Tiên nghiệm",
  "learn.puct.value": "Giá trị",
  "learn.puct.rounds": "Số vòng: {number}",
  "learn.puct.ready.story": "Mạng chưa thấy thế cờ. Hãy bấm Bước.",
  "learn.puct.select.story":
    "Ở đây {move} có giá trị + điểm thưởng cao nhất, nên việc tìm kiếm đi vào đó.",
  "learn.puct.backup.story":
    "Mọi nút trên đường đi tính {rate} của Đen là kết quả một lượt xét, nhìn từ phía của mình.",
  "learn.zero.name": "Tự đấu",
  "learn.zero.title": "Học từ con số không",
  "learn.zero.heading": "Huấn luyện mạng ngay trong thẻ này",
  "learn.zero.idea":
    "Trò chơi là bốn quân liền hàng trên bàn 6×6, và mạng bắt đầu ngẫu nhiên. Mỗi vòng nó tự đấu bằng PUCT. Rồi nó học đoán việc tìm kiếm đã chọn gì và ai thắng. Đoán tốt hơn thì tìm tốt hơn, và tìm tốt hơn lại dạy đoán tốt hơn.",
  "learn.zero.detail":
    "Mất mát là mức sai của các phỏng đoán. Mỗi vòng kết thúc bằng bài kiểm tra với mạng chưa huấn luyện, cũng tìm lâu như vậy. Dừng lúc nào cũng được: các vòng đã xong được giữ, kể cả sau khi tải lại.",
  "learn.zero.try":
    "Hãy thắng nó trước khi huấn luyện. Rồi chạy hai mươi vòng và đấu lại. Xếp ba quân liền hàng: giờ tiên nghiệm của nó dồn về đâu?",
  "learn.zero.count": "Số vòng: {rounds} · Ván tự đấu: {games}",
  "learn.zero.self-play": "Nó đang tự đấu.",
  "learn.zero.test-black": "Kiểm tra: nó cầm Đen đấu với mạng chưa huấn luyện.",
  "learn.zero.test-white": "Kiểm tra: nó cầm Trắng đấu với mạng chưa huấn luyện.",
  "learn.zero.opinion": "Trên bàn: tiên nghiệm của mạng. Giá trị của nó: {value}.",
  "learn.zero.play": "Hãy đấu với nó sau {count} vòng. Bốn quân liền hàng là thắng.",
  "learn.zero.play=0":
    "Bấm Chạy để huấn luyện, hoặc đấu khi nó chưa học. Bốn quân liền hàng là thắng.",
  "learn.zero.won": "Bạn thắng.",
  "learn.zero.lost": "Mạng thắng.",
  "learn.zero.as_black": "Cầm Đen",
  "learn.zero.as_white": "Cầm Trắng",
  "learn.zero.round": "Vòng",
  "learn.zero.loss": "Mất mát",
  "learn.zero.points": "Điểm trong {count} bài kiểm tra gần nhất",
  "learn.zero.score": "Điểm trước mạng chưa huấn luyện",
  "learn.exercise.heading": "Đến lượt bạn: câu {number}",
  "learn.exercise.bandit":
    "UCB sẽ kéo cần nào tiếp? N = {total}, nên ln N = {log}, và C = {c}. Điểm thưởng là C × √(ln N / n).",
  "learn.exercise.mcts":
    "Đây là mọi nút con của một gốc có N = {total}, nên ln N = {log}. Với C = {c}, UCT chọn nút nào tiếp? Điểm thưởng là C × √(ln N / n).",
  "learn.exercise.value":
    "{node} có giá trị bao nhiêu? Hình vuông lấy giá trị cao nhất bên dưới, hình tròn lấy thấp nhất.",
  "learn.exercise.value_of": "Giá trị của {node}",
  "learn.exercise.bad_value": "Hãy nhập số nguyên từ 0 đến 100.",
  "learn.exercise.cuts":
    "Alpha-beta đi từ trái sang phải. Hãy chạm mọi lá nó không bao giờ đọc, rồi kiểm tra.",
  "learn.exercise.check": "Kiểm tra",
  "learn.exercise.next": "Câu tiếp",
  "learn.exercise.score": "Đúng {right} trên {all}",
  "learn.exercise.right": "Đúng.",
  "learn.exercise.wrong": "Chưa đúng.",
  "learn.exercise.greedy":
    "Không cái nào có tỉ lệ thắng cao hơn {name}, nhưng còn phải tính điểm thưởng.",
  "learn.exercise.curious":
    "Không cái nào có điểm thưởng lớn hơn {name}, nhưng còn phải tính tỉ lệ thắng.",
  "learn.exercise.lower": "Với {name}, tổng tỉ lệ thắng và điểm thưởng nhỏ hơn.",
  "learn.exercise.highest": "{name} có tổng cao nhất, {value}.",
  "learn.exercise.side": "Đó là điều bên kia sẽ chọn ở đây.",
  "learn.exercise.leaf": "Một bên có thể né lá đó. Hãy tính ngược lên, từng tầng một.",
  "learn.exercise.highest_of":
    "Các con của {node} có giá trị {children}. MAX lấy cao nhất: {value}.",
  "learn.exercise.lowest_of":
    "Các con của {node} có giá trị {children}. MIN lấy thấp nhất: {value}.",
  "learn.exercise.is_cut":
    "Lá {leaf} bị cắt. Trước lượt của nó, cửa sổ ở {node} đã đóng: nó là {window}, nên α ≥ β.",
  "learn.exercise.is_read":
    "Lá {leaf} được đọc. Đến lượt nó, cửa sổ ở {node} vẫn mở: nó là {window}, nên α < β.",
  "error.bot_failed": "{cause}",
  "error.no_choose": "Mã phải định nghĩa hàm choose(game).",
  "error.no_move": "choose(game) kết thúc mà không đưa ra nước đi.",
  "error.bad_candidate":
    "{value} không phải ứng viên: (nước đi, tỉ lệ thắng từ 0 đến 1 hoặc None, lượt xét).",
  "error.bot_late": "Nó không trả lời trong {seconds} giây. Có vòng lặp vô tận không?",
  "error.bot_died": "Nó làm sập Python của mình.",
  "error.bot_too_large": "Tệp bot tối đa 1 MB.",
  "error.bot_not_text": "Bot là tệp văn bản Python, mà tệp này không phải văn bản.",
});
