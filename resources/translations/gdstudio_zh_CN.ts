<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
  <context>
    <name>gdstudio</name>
    <message>
      <source>compare must be one of {choices}.</source>
      <translation>compare 必须是以下之一：{choices}。</translation>
    </message>
    <message>
      <source>Only loops for linear and logistic regression can be checked.</source>
      <translation>只能检查线性回归和逻辑回归的循环。</translation>
    </message>
    <message>
      <source>raw features</source>
      <translation>原始特征</translation>
    </message>
    <message>
      <source>features standardized with m</source>
      <translation>标准化特征（方差除以 m）</translation>
    </message>
    <message>
      <source>features standardized with m − 1</source>
      <translation>标准化特征（方差除以 m − 1）</translation>
    </message>
    <message>
      <source>features scaled from their minimum to their maximum</source>
      <translation>最小–最大归一化的特征</translation>
    </message>
    <message>
      <source>all rows in each step</source>
      <translation>每步使用全部样本</translation>
    </message>
    <message>
      <source>one row at a time, in order</source>
      <translation>每步按顺序取一个样本</translation>
    </message>
    <message>
      <source>one row at a time, in order, with a pass over them counted as one iteration</source>
      <translation>每步按顺序取一个样本，遍历一轮记为一次迭代</translation>
    </message>
    <message>
      <source>The convention: {model}, with {gradient}, {scaling}, and {pace}.</source>
      <translation>你的循环采用的约定：{model}，{gradient}，{scaling}，{pace}。</translation>
    </message>
    <message>
      <source>logistic regression</source>
      <translation>逻辑回归</translation>
    </message>
    <message>
      <source>linear regression</source>
      <translation>线性回归</translation>
    </message>
    <message>
      <source>One number cannot show how a loop works. Print θ or the cost at a few iterations.</source>
      <translation>仅凭一个数看不出循环是如何工作的。请打印几次迭代的 θ 或损失。</translation>
    </message>
    <message>
      <source>The loop is too long to replay. Give only its first iterations.</source>
      <translation>迭代次数太多，无法复现。请只给出最初几次迭代。</translation>
    </message>
    <message>
      <source>The rate was inferred: α = {rate}.</source>
      <translation>学习率由输出推断得到：α = {rate}。</translation>
    </message>
    <message>
      <source>The numbers agree as closely as float32 allows, though not in their last digits.</source>
      <translation>结果在 float32 的精度内吻合，仅末几位不同。</translation>
    </message>
    <message>
      <source>Some slips would take too long to rule out. Print the first few iterations too.</source>
      <translation>排查某些错误耗时过长。请把最初几次迭代也打印出来。</translation>
    </message>
    <message>
      <source>These slips would print the same numbers here: {slips}.</source>
      <translation>即使有以下错误，这里的输出也不会变：{slips}。</translation>
    </message>
    <message>
      <source>Your loop is correct: it gives every one of these numbers, to the digits printed.</source>
      <translation>你的循环正确：在所打印的精度内，每个数值都吻合。</translation>
    </message>
    <message>
      <source>Each of these slips gives your numbers: {slips}. Print more digits, or more iterations.</source>
      <translation>以下任一错误都会得到你的结果：{slips}。请多打印几位小数或几次迭代。</translation>
    </message>
    <message>
      <source>A correct loop gives your numbers, but so does one with a slip: {slips}. Print θ with more digits, from the first iteration.</source>
      <translation>你的结果与正确的循环一致，但也无法排除以下错误：{slips}。请从第一次迭代起打印 θ，并多保留几位小数。</translation>
    </message>
    <message>
      <source>These numbers are too few, or too short, to tell. Print more digits, or more iterations.</source>
      <translation>数值太少或精度太低，无法判断。请多打印几位小数或几次迭代。</translation>
    </message>
    <message>
      <source>A correct loop at a slightly different rate gives nearly these numbers too. Give the rate.</source>
      <translation>正确的循环在学习率略有不同时，结果也几乎相同。请给出学习率。</translation>
    </message>
    <message>
      <source>A correct loop with α = {rate} prints the same as one that lacks the 1/m and has α = {small}. Give the rate to tell them apart.</source>
      <translation>α = {rate} 的正确循环，与缺少 1/m 且 α = {small} 的循环打印的结果相同。请给出学习率以区分两者。</translation>
    </message>
    <message>
      <source>It diverges because of the rate: α = {rate} is above the limit {limit}. Try {safe}.</source>
      <translation>发散的原因是学习率：α = {rate} 超过了上限 {limit}。请试试 {safe}。</translation>
    </message>
    <message>
      <source>Its cost rises because of the rate: α = {rate} is too large.</source>
      <translation>损失上升的原因是学习率：α = {rate} 太大。</translation>
    </message>
    <message>
      <source>The first difference is at iteration {k}: your {symbol} is {theirs}, where a correct loop has {ours}.</source>
      <translation>第一处差异在第 {k} 次迭代：你的 {symbol} 是 {theirs}，而正确的循环得到 {ours}。</translation>
    </message>
    <message>
      <source>No convention and no known slip gives these numbers, so no cause is named.</source>
      <translation>各种约定和已知错误都得不到这一结果，因此无法确定原因。</translation>
    </message>
    <message>
      <source>No cause was found. Label each line with its iteration, from the first, and give the rate.</source>
      <translation>没有找到原因。请从第一次迭代起，在每行标明迭代次数，并给出学习率。</translation>
    </message>
    <message>
      <source>No cause was found in the time that a check may take. Give the rate, and print the first few iterations.</source>
      <translation>未能在限定时间内找到原因。请给出学习率，并打印最初几次迭代。</translation>
    </message>
    <message>
      <source>Give the rate that the loop used, and its start if that was not zero.</source>
      <translation>请给出循环所用的学习率；如果起点不是零，也请给出起点。</translation>
    </message>
    <message>
      <source>The loop's output has more than the limit of {limit} words and numbers.</source>
      <translation>循环的输出过长：单词和数值最多 {limit} 个。</translation>
    </message>
    <message>
      <source>The loop's output is longer than the limit of {limit} characters.</source>
      <translation>循环的输出超过了 {limit} 个字符的上限。</translation>
    </message>
    <message>
      <source>The loop's output holds no numbers.</source>
      <translation>循环的输出中没有数字。</translation>
    </message>
    <message>
      <source>The output cannot be read as costs, or as θ with {n:number|numbers} each. Check the target, the features and the intercept.</source>
      <translation>输出既不能读作损失，也不能读作每组 {n} 个数的 θ。请检查目标、特征和截距。</translation>
    </message>
    <message>
      <source>Each row of thetas must have {n:number|numbers}, one for each θ.</source>
      <translation>thetas 的每一行必须有 {n} 个数，每个 θ 各一个。</translation>
    </message>
    <message>
      <source>Give thetas, losses, or both.</source>
      <translation>请给出 thetas 或 losses，也可两者都给。</translation>
    </message>
    <message>
      <source>There are {a} thetas, but {b} losses.</source>
      <translation>thetas 有 {a} 个，而 losses 有 {b} 个。</translation>
    </message>
    <message>
      <source>thetas and losses must be numbers, in rows of one length.</source>
      <translation>thetas 和 losses 必须是数字，且各行长度相同。</translation>
    </message>
    <message>
      <source>thetas and losses need from 1 to {limit} rows.</source>
      <translation>thetas 和 losses 必须有 1 到 {limit} 行。</translation>
    </message>
    <message>
      <source>The loop's output goes past the limit of {limit} iterations.</source>
      <translation>循环的输出超过了 {limit} 次迭代的上限。</translation>
    </message>
    <message>
      <source>The gradient is a sum over the rows, and is never divided by m, so each step is m times too long.</source>
      <translation>梯度对各样本求和后没有除以 m，因此步长是正确值的 m 倍。</translation>
    </message>
    <message>
      <source>Each θ is updated before the next one's gradient is computed. All must be computed from the same θ.</source>
      <translation>各 θ 没有同步更新：前一个更新之后，才计算后一个的梯度。所有梯度都应在同一组 θ 处计算。</translation>
    </message>
    <message>
      <source>The step goes uphill: the gradient is added, or the error is y − h where it should be h − y.</source>
      <translation>更新方向反了：把减去梯度写成了加上梯度，或把误差 h − y 写成了 y − h。</translation>
    </message>
    <message>
      <source>The gradient lacks its factor x, so every θ takes the intercept's step.</source>
      <translation>梯度漏乘了 x，因此每个 θ 的更新量都与截距相同。</translation>
    </message>
    <message>
      <source>An (m, 1) array minus an (m,) array is an m × m table, so each prediction is compared with every y.</source>
      <translation>(m, 1) 数组减去 (m,) 数组会广播成 m × m 矩阵，导致每个预测值都与所有 y 相减。</translation>
    </message>
    <message>
      <source>The error is computed once, before the loop, so every step is the same as the first.</source>
      <translation>误差只在循环之前计算了一次，因此每一步都与第一步相同。</translation>
    </message>
    <message>
      <source>The gradient's sum is not set back to zero, so each step carries all the gradients before it.</source>
      <translation>梯度的累加变量没有清零，因此每一步都叠加了此前的所有梯度。</translation>
    </message>
    <message>
      <source>θ is an array of integers, so each update loses its fraction.</source>
      <translation>θ 是整数数组，因此每次更新都丢掉了小数部分。</translation>
    </message>
    <message>
      <source>Cannot read {file}: {reason}.</source>
      <translation>无法读取 {file}：{reason}。</translation>
    </message>
    <message>
      <source>Give a FILE to fit, or a --formula to descend.</source>
      <translation>请给出要拟合的 FILE，或用 --formula 给出要最小化的函数。</translation>
    </message>
    <message>
      <source>y must be one column, not {count}.</source>
      <translation>y 必须是一列，而不是 {count} 列。</translation>
    </message>
    <message>
      <source>There is no column {name}. The columns are: {known}.</source>
      <translation>没有名为 {name} 的列。现有的列：{known}。</translation>
    </message>
    <message>
      <source>The new rows have {n:column|columns}, but the fit uses: {known}.</source>
      <translation>新样本有 {n} 列，但拟合使用的是：{known}。</translation>
    </message>
    <message>
      <source>{name} must be a column, or rows that all have the same length.</source>
      <translation>{name} 必须是一列，或长度相同的若干行。</translation>
    </message>
    <message>
      <source>{path} is open in another program, such as Excel. Close it there, or save under another name.</source>
      <translation>{path} 已在其他程序（如 Excel）中打开。请先在那里关闭它，或换一个名称保存。</translation>
    </message>
    <message>
      <source>{path} is a folder. Name a file in it.</source>
      <translation>{path} 是文件夹。请指定其中的文件。</translation>
    </message>
    <message>
      <source>{path} is read-only. Save under another name.</source>
      <translation>{path} 是只读文件。请换个名称保存。</translation>
    </message>
    <message>
      <source>{path} cannot be written: its folder does not exist.</source>
      <translation>无法写入 {path}：所在的文件夹不存在。</translation>
    </message>
    <message>
      <source>{path} cannot be written: {cause}.</source>
      <translation>无法写入 {path}：{cause}。</translation>
    </message>
    <message>
      <source>Logistic regression needs a target with two values, but {name} is {value} in every row.</source>
      <translation>逻辑回归要求目标有两个取值，但所有样本的 {name} 都是 {value}。</translation>
    </message>
    <message>
      <source>Logistic regression needs a target with two values, but {name} has {count}: {values}.</source>
      <translation>逻辑回归要求目标只有两个取值，但 {name} 有 {count} 个：{values}。</translation>
    </message>
    <message>
      <source>Use logistic regression</source>
      <translation>改用逻辑回归</translation>
    </message>
    <message>
      <source>{name} has only two values, so logistic regression may suit it better.</source>
      <translation>{name} 只有两个取值，逻辑回归可能更合适。</translation>
    </message>
    <message>
      <source>The clipboard holds no text to paste.</source>
      <translation>剪贴板中没有可粘贴的文本。</translation>
    </message>
    <message>
      <source>a date with the day first</source>
      <translation>日在月前的日期</translation>
    </message>
    <message>
      <source>a date with the month first</source>
      <translation>月在日前的日期</translation>
    </message>
    <message>
      <source>a date</source>
      <translation>日期</translation>
    </message>
    <message>
      <source>Column {column} is read as days since {origin}.</source>
      <translation>{column} 列按自 {origin} 起的天数读取。</translation>
    </message>
    <message>
      <source>Column {column}: '{text}' is read with the day first, but the month could be first.</source>
      <translation>{column} 列：“{text}”按日在前读取，但也可能是月在前。</translation>
    </message>
    <message>
      <source>Read the month first</source>
      <translation>按月在前读取</translation>
    </message>
    <message>
      <source>Column {column}: '{text}' is read with the month first, but the day could be first.</source>
      <translation>{column} 列：“{text}”按月在前读取，但也可能是日在前。</translation>
    </message>
    <message>
      <source>Read the day first</source>
      <translation>按日在前读取</translation>
    </message>
    <message>
      <source>a locked setting was changed</source>
      <translation>改动了锁定的设置</translation>
    </message>
    <message>
      <source>diverged</source>
      <translation>发散</translation>
    </message>
    <message>
      <source>not converged, J = {loss}</source>
      <translation>未收敛，J = {loss}</translation>
    </message>
    <message>
      <source>{count:feature|features}, {k:iteration|iterations}</source>
      <translation>{count} 个特征，{k} 次迭代</translation>
    </message>
    <message>
      <source>a local minimum, J = {loss}</source>
      <translation>局部极小值，J = {loss}</translation>
    </message>
    <message>
      <source>{k:iteration|iterations}</source>
      <translation>{k} 次迭代</translation>
    </message>
    <message>
      <source>J = {loss}</source>
      <translation>J = {loss}</translation>
    </message>
    <message>
      <source>no test rows</source>
      <translation>没有测试样本</translation>
    </message>
    <message>
      <source>test loss {loss}</source>
      <translation>测试损失 {loss}</translation>
    </message>
    <message>
      <source>no classes</source>
      <translation>不是分类问题</translation>
    </message>
    <message>
      <source>{share} accuracy</source>
      <translation>准确率 {share}</translation>
    </message>
    <message>
      <source>A landscape has no rows to predict.</source>
      <translation>地形没有样本，无法预测。</translation>
    </message>
    <message>
      <source>Line {line:d} has too many cells, so row {row:d} is skipped. Column {column} holds the rest of it, '{text}': retype that cell to use the row.</source>
      <translation>文件第 {line:d} 行的单元格过多，已跳过表格第 {row:d} 行。多出的内容“{text}”在 {column} 列中：重新输入该单元格即可使用此行。</translation>
    </message>
    <message>
      <source>Line {line:d}, column {column}: '{text}' is not {wanted}. Row {row:d} is skipped.</source>
      <translation>文件第 {line:d} 行，{column} 列：“{text}”不是{wanted}。已跳过表格第 {row:d} 行。</translation>
    </message>
    <message>
      <source>Line {line:d}, column {column}: the comma in '{text}' may mark thousands or decimals. Row {row:d} is skipped. Choose the file's decimal mark, or retype the number.</source>
      <translation>文件第 {line:d} 行，{column} 列：“{text}”中的逗号可能是千位分隔符，也可能是小数符号。已跳过表格第 {row:d} 行。请选择文件的小数符号，或重新输入该数。</translation>
    </message>
    <message>
      <source>Line {line:d}, column {column}: '{text}' is a missing value. Row {row:d} is skipped.</source>
      <translation>文件第 {line:d} 行，{column} 列：“{text}”是缺失值。已跳过表格第 {row:d} 行。</translation>
    </message>
    <message>
      <source>Line {line:d}, column {column}: '{text}' is not a number. Row {row:d} is skipped.</source>
      <translation>文件第 {line:d} 行，{column} 列：“{text}”不是数值。已跳过表格第 {row:d} 行。</translation>
    </message>
    <message>
      <source>Line {line:d}, column {column}: the cell is empty. Row {row:d} is skipped.</source>
      <translation>文件第 {line:d} 行，{column} 列：单元格为空。已跳过表格第 {row:d} 行。</translation>
    </message>
    <message>
      <source>{column}: type a date such as 2024-01-31.</source>
      <translation>{column}：请输入日期，例如 2024-01-31。</translation>
    </message>
    <message>
      <source>{column}: '{text}' is not a number.</source>
      <translation>{column}：“{text}”不是数值。</translation>
    </message>
    <message>
      <source>Give the intercept and 1 to {most} slopes, such as 3, 2.</source>
      <translation>请给出截距和 1 至 {most} 个斜率，例如 3, 2。</translation>
    </message>
    <message>
      <source>The range of x must go from a lower number to a higher one.</source>
      <translation>x 的范围必须从小到大。</translation>
    </message>
    <message>
      <source>There must be at least one row, and the noise and the seed cannot be negative.</source>
      <translation>样本数至少为 1，且噪声和随机种子不能为负。</translation>
    </message>
    <message>
      <source>The numbers are too large or too small to compute with. Change their unit.</source>
      <translation>数值过大或过小，无法计算。请更换单位。</translation>
    </message>
    <message>
      <source>Every row would be of class {name:d}. Change c₀, so that the boundary crosses the range of x.</source>
      <translation>所有样本都将属于类别 {name:d}。请调整 c₀，使决策边界落在 x 的范围内。</translation>
    </message>
    <message>
      <source>a number</source>
      <translation>一个数</translation>
    </message>
    <message>
      <source>from 0 to 1, such as 0.95 or 95%</source>
      <translation>0 到 1 之间的数，如 0.95 或 95%</translation>
    </message>
    <message>
      <source>Converge</source>
      <translation>收敛</translation>
    </message>
    <message>
      <source>Reach the lowest minimum</source>
      <translation>到达最低的极小值</translation>
    </message>
    <message>
      <source>Loss at most</source>
      <translation>损失不超过</translation>
    </message>
    <message>
      <source>Reach J ≤ {value}</source>
      <translation>使 J 不超过 {value}</translation>
    </message>
    <message>
      <source>Test loss at most</source>
      <translation>测试损失不超过</translation>
    </message>
    <message>
      <source>Reach test loss ≤ {value}</source>
      <translation>使测试损失不超过 {value}</translation>
    </message>
    <message>
      <source>Accuracy at least</source>
      <translation>准确率不低于</translation>
    </message>
    <message>
      <source>Reach {value} accuracy</source>
      <translation>使准确率达到 {value}</translation>
    </message>
    <message>
      <source>Number of features kept</source>
      <translation>保留的特征数</translation>
    </message>
    <message>
      <source>Converge with exactly {value:feature|features}</source>
      <translation>收敛且恰好保留 {value} 个特征</translation>
    </message>
    <message>
      <source>An exercise needs at least one setting that may be changed.</source>
      <translation>练习至少要有一项可以调整的设置。</translation>
    </message>
    <message>
      <source>The solution changes {name}, which is not in may_change.</source>
      <translation>参考解改动了 {name}，但 may_change 中没有这一项。</translation>
    </message>
    <message>
      <source>{aim} within {k:iteration|iterations}</source>
      <translation>在 {k} 次迭代内{aim}</translation>
    </message>
    <message>
      <source>The table</source>
      <translation>数据表</translation>
    </message>
    <message>
      <source>Stop rule on {measure}</source>
      <translation>停止条件（{measure}）</translation>
    </message>
    <message>
      <source>the distance to the answer</source>
      <translation>与精确解的距离</translation>
    </message>
    <message>
      <source>Scaling</source>
      <translation>缩放</translation>
    </message>
    <message>
      <source>{path} cannot be read while another program has it open. Close it there, and try again.</source>
      <translation>{path} 已在其他程序中打开，无法读取。请先在那里关闭它，然后重试。</translation>
    </message>
    <message>
      <source>The new rows have no column {name}. Their columns are: {known}.</source>
      <translation>新样本中没有 {name} 列。现有的列：{known}。</translation>
    </message>
    <message>
      <source>New row {row}, column {column}: the fit has never seen '{text}'. It knows: {known}.</source>
      <translation>新样本第 {row} 行，{column} 列：训练数据中没有“{text}”。已有的取值：{known}。</translation>
    </message>
    <message>
      <source>New row {row}, column {column}: '{text}' cannot be read as one date.</source>
      <translation>新样本第 {row} 行，{column} 列：无法确定“{text}”是哪一天。</translation>
    </message>
    <message>
      <source>New row {row}, column {column}: '{text}' is not a number.</source>
      <translation>新样本第 {row} 行，{column} 列：“{text}”不是数值。</translation>
    </message>
    <message>
      <source>{name} is a session with {n:scene|scenes}, which would be lost.</source>
      <translation>{name} 是含有 {n} 个场景的会话，这些场景将会丢失。</translation>
    </message>
    <message>
      <source>The pasted rows have {n:column|columns}, but there is room only for: {known}. Copy their header too, and they are matched by name.</source>
      <translation>粘贴的行有 {n} 列，但只能容纳：{known}。请连同表头一起复制，这样会按列名匹配。</translation>
    </message>
    <message>
      <source>This ARFF file is sparse, which cannot be read. Save it as dense ARFF or as CSV.</source>
      <translation>无法读取稀疏格式的 ARFF 文件。请另存为稠密格式的 ARFF 或 CSV。</translation>
    </message>
    <message>
      <source>Column {column} is read with a {mark}, unlike the rest.</source>
      <translation>{column} 列按{mark}读取，与其他列不同。</translation>
    </message>
    <message>
      <source>Column {column} mixes units ({units}), so it is read as text. Write it in one unit to use it.</source>
      <translation>{column} 列混用了多种单位（{units}），因此按文本读取。统一单位后即可使用。</translation>
    </message>
    <message>
      <source>Column {column} is read as numbers of {unit}.</source>
      <translation>{column} 列按以 {unit} 为单位的数值读取。</translation>
    </message>
    <message>
      <source>Line {line:d}, column {column}: the comma in '{text}' may mark thousands.</source>
      <translation>文件第 {line:d} 行，{column} 列：“{text}”中的逗号可能是千位分隔符。</translation>
    </message>
    <message>
      <source>Read commas as thousands</source>
      <translation>将逗号视为千位分隔符</translation>
    </message>
    <message>
      <source>Or it may mark decimals. Until you choose, rows with such numbers cannot be used.</source>
      <translation>该逗号也可能是小数符号。做出选择前，含这类数值的行无法使用。</translation>
    </message>
    <message>
      <source>Read commas as decimals</source>
      <translation>将逗号视为小数符号</translation>
    </message>
    <message>
      <source>Line {line:d}, column {column}: the point in '{text}' is read as a decimal point, but it may mark thousands.</source>
      <translation>文件第 {line:d} 行，{column} 列：“{text}”中的点按小数点读取，但也可能是千位分隔符。</translation>
    </message>
    <message>
      <source>Read points as thousands</source>
      <translation>将点视为千位分隔符</translation>
    </message>
    <message>
      <source>The commas are read as parting two columns, but they may be the decimal commas of one.</source>
      <translation>逗号按两列之间的分隔符读取，但也可能是同一列中的小数逗号。</translation>
    </message>
    <message>
      <source>Read one column</source>
      <translation>按一列读取</translation>
    </message>
    <message>
      <source>The file is not {encoding} text. Choose another encoding.</source>
      <translation>该文件不是 {encoding} 文本。请选择其他编码。</translation>
    </message>
    <message>
      <source>Line {line:d} has bytes that are not {encoding} text, shown as �. If words look wrong, choose the encoding.</source>
      <translation>第 {line:d} 行含有不属于 {encoding} 的字节，显示为 �。如有乱码，请选择编码。</translation>
    </message>
    <message>
      <source>This is not a table: the file is neither text nor a workbook.</source>
      <translation>这不是表格：该文件既不是文本，也不是工作簿。</translation>
    </message>
    <message>
      <source>It has parts of an exercise, but no row 'goal'.</source>
      <translation>其中有练习的内容，却缺少“goal”一行。</translation>
    </message>
    <message>
      <source>The goal {kind} takes no number. For a limit on iterations, use goal_within.</source>
      <translation>目标 {kind} 不带数值。要限制迭代次数，请用 goal_within。</translation>
    </message>
    <message>
      <source>may_change takes the names of settings, or data, not '{value}'.</source>
      <translation>may_change 应填设置的名称或 data，不能是“{value}”。</translation>
    </message>
    <message>
      <source>The first lines are too long for a table of at most {limit} columns.</source>
      <translation>开头几行太长，表格最多只能有 {limit} 列。</translation>
    </message>
    <message>
      <source>Long and short lines take turns, so each pair is read as one row.</source>
      <translation>长短行交替出现，因此每两行合为一行读取。</translation>
    </message>
    <message>
      <source>Passed over as a title, comment or units: {lines}.</source>
      <translation>已作为标题、注释或单位跳过：{lines}。</translation>
    </message>
    <message>
      <source>Passed over as comments: {lines}.</source>
      <translation>已作为注释跳过：{lines}。</translation>
    </message>
    <message>
      <source>Passed over as headings among the rows: {lines}.</source>
      <translation>已作为数据行之间的标题跳过：{lines}。</translation>
    </message>
    <message>
      <source>Passed over as notes under the table: {lines}.</source>
      <translation>已作为表格下方的附注跳过：{lines}。</translation>
    </message>
    <message>
      <source>Cells are told by where they stand, and some are empty: {lines}.</source>
      <translation>单元格按对齐位置划分，其中有些为空：{lines}。</translation>
    </message>
    <message>
      <source>Too few cells, so the last columns are left empty: {lines}.</source>
      <translation>单元格不足，末尾几列留空：{lines}。</translation>
    </message>
    <message>
      <source>lines {lines} and {count} more</source>
      <translation>第 {lines} 行及另外 {count} 行</translation>
    </message>
    <message>
      <source>lines {lines}</source>
      <translation>第 {lines} 行</translation>
    </message>
    <message>
      <source>line {line}</source>
      <translation>第 {line} 行</translation>
    </message>
    <message>
      <source>Line {line:d} cannot be the header: it is empty, or too far down.</source>
      <translation>第 {line:d} 行不能作表头：该行为空，或位置太靠后。</translation>
    </message>
    <message>
      <source>Line {line:d} has {count:cell|cells} for {width:column|columns}, so the columns are numbered.</source>
      <translation>第 {line:d} 行有 {count} 个单元格，而表格有 {width} 列，因此各列以编号命名。</translation>
    </message>
    <message>
      <source>Line {line:d} is read as the names of the columns, but it may be data.</source>
      <translation>第 {line:d} 行按列名读取，但也可能是数据。</translation>
    </message>
    <message>
      <source>Read it as data</source>
      <translation>按数据读取</translation>
    </message>
    <message>
      <source>Line {line:d} is read as data, but it may hold the names of the columns.</source>
      <translation>第 {line:d} 行按数据读取，但也可能是列名。</translation>
    </message>
    <message>
      <source>Take the names from line {line:d}</source>
      <translation>将第 {line:d} 行用作列名</translation>
    </message>
    <message>
      <source>tabs</source>
      <translation>制表符</translation>
    </message>
    <message>
      <source>semicolons</source>
      <translation>分号</translation>
    </message>
    <message>
      <source>bars</source>
      <translation>竖线</translation>
    </message>
    <message>
      <source>commas</source>
      <translation>逗号</translation>
    </message>
    <message>
      <source>spaces</source>
      <translation>空格</translation>
    </message>
    <message>
      <source>decimal point</source>
      <translation>小数点</translation>
    </message>
    <message>
      <source>decimal comma</source>
      <translation>小数逗号</translation>
    </message>
    <message>
      <source>Keep them all as data</source>
      <translation>全部保留为数据</translation>
    </message>
    <message>
      <source>Leave out those that add up</source>
      <translation>排除验算相符的行</translation>
    </message>
    <message>
      <source>Leave out all that look like totals</source>
      <translation>排除所有疑似合计的行</translation>
    </message>
    <message>
      <source>There is no encoding {name}. Common ones are utf-8, cp1252, gbk and utf-16.</source>
      <translation>没有 {name} 这种编码。常用的有 utf-8、cp1252、gbk 和 utf-16。</translation>
    </message>
    <message>
      <source>The separator must be tab, space or one character such as ; or |, not '{value}'.</source>
      <translation>分隔符必须是 tab、space 或单个字符（如 ; 或 |），而不是“{value}”。</translation>
    </message>
    <message>
      <source>The decimal mark must be point or comma, not '{value}'.</source>
      <translation>小数符号必须是 point 或 comma，而不是“{value}”。</translation>
    </message>
    <message>
      <source>The header row must be a line number, or 0 for no header, not '{value}'.</source>
      <translation>表头行必须是行号（0 表示没有表头），而不是“{value}”。</translation>
    </message>
    <message>
      <source>The table must be a number from 1, or 0 for all as one, not '{value}'.</source>
      <translation>表格必须是从 1 开始的编号（0 表示全部合并），而不是“{value}”。</translation>
    </message>
    <message>
      <source>Totals must be keep, checked or drop, not '{value}'.</source>
      <translation>合计行选项必须是 keep、checked 或 drop，而不是“{value}”。</translation>
    </message>
    <message>
      <source>There is no file {path}.</source>
      <translation>找不到文件 {path}。</translation>
    </message>
    <message>
      <source>{path} cannot be read: {cause}.</source>
      <translation>无法读取 {path}：{cause}。</translation>
    </message>
    <message>
      <source>{path} is larger than {limit} MB, which is the limit.</source>
      <translation>{path} 超过了 {limit} MB 的上限。</translation>
    </message>
    <message>
      <source>{path} is empty.</source>
      <translation>{path} 是空文件。</translation>
    </message>
    <message>
      <source>A session with {rows:row|rows}.</source>
      <translation>会话，共 {rows} 行。</translation>
    </message>
    <message>
      <source>A session with a landscape.</source>
      <translation>含有地形的会话。</translation>
    </message>
    <message>
      <source>{rows:row|rows}, {columns:column|columns}: {how}.</source>
      <translation>{rows} 行，{columns} 列：{how}。</translation>
    </message>
    <message>
      <source>sheet {name}</source>
      <translation>工作表 {name}</translation>
    </message>
    <message>
      <source>table {number:d}</source>
      <translation>表格 {number:d}</translation>
    </message>
    <message>
      <source>header on line {line:d}</source>
      <translation>表头在第 {line:d} 行</translation>
    </message>
    <message>
      <source>no header</source>
      <translation>无表头</translation>
    </message>
    <message>
      <source>The session is cut off or damaged: it has no line '# data'.</source>
      <translation>会话不完整或已损坏：缺少“# data”行。</translation>
    </message>
    <message>
      <source>The session is damaged: it lacks table {number:d}, which a scene uses.</source>
      <translation>会话已损坏：缺少某个场景使用的表格 {number:d}。</translation>
    </message>
    <message>
      <source>The session is cut off or damaged: its first line names no version.</source>
      <translation>会话不完整或已损坏：第一行没有版本号。</translation>
    </message>
    <message>
      <source>The session is in version {version:d} of the format, from a newer gdstudio. This one reads version {known:d}: update it.</source>
      <translation>该会话来自较新的 gdstudio，格式版本为 {version:d}。本程序只能读取版本 {known:d}，请升级。</translation>
    </message>
    <message>
      <source>Line {line:d} of the session is damaged: {cause}</source>
      <translation>会话的第 {line:d} 行已损坏：{cause}</translation>
    </message>
    <message>
      <source>Line {line:d}: '{key}' is no setting, and is ignored.</source>
      <translation>第 {line:d} 行：“{key}”不是设置项，已忽略。</translation>
    </message>
    <message>
      <source>A session holds at most {limit} scenes.</source>
      <translation>一个会话最多包含 {limit} 个场景。</translation>
    </message>
    <message>
      <source>A scene holds at most {limit} runs.</source>
      <translation>一个场景最多包含 {limit} 次运行。</translation>
    </message>
    <message>
      <source>The session is cut off or damaged: its table has no header.</source>
      <translation>会话不完整或已损坏：表格没有表头。</translation>
    </message>
    <message>
      <source>The table has {rows:row|rows} and {columns:column|columns}, but was saved with {saved_rows} and {saved_columns}. The file is cut off, or was edited elsewhere.</source>
      <translation>表格现有 {rows} 行 {columns} 列，保存时却是 {saved_rows} 行 {saved_columns} 列。文件不完整，或在别处被修改过。</translation>
    </message>
    <message>
      <source>Line {line:d} is cut off, so its row is left out.</source>
      <translation>第 {line:d} 行不完整，已排除。</translation>
    </message>
    <message>
      <source>Line {line:d} has no line end, so it may be cut off.</source>
      <translation>第 {line:d} 行没有换行符，可能不完整。</translation>
    </message>
    <message>
      <source>Scene {number:d} is damaged: {cause}</source>
      <translation>场景 {number:d} 已损坏：{cause}</translation>
    </message>
    <message>
      <source>There is no table: every line is empty.</source>
      <translation>没有表格：所有行都是空的。</translation>
    </message>
    <message>
      <source>There is no table {number:d}: the file holds {count:table|tables}.</source>
      <translation>没有表格 {number:d}：文件中只有 {count} 个表格。</translation>
    </message>
    <message>
      <source>Read only the first part</source>
      <translation>只读取第一部分</translation>
    </message>
    <message>
      <source>A heading interrupts the table on line {line:d}. The rows under it are read as more of the table.</source>
      <translation>表格在第 {line:d} 行被标题隔开。其下各行仍按同一表格读取。</translation>
    </message>
    <message>
      <source>The file holds {count} tables. Only table {number:d} is read, from line {first:d} to line {last:d}.</source>
      <translation>文件中有 {count} 个表格。只读取了表格 {number:d}（第 {first:d} 行到第 {last:d} 行）。</translation>
    </message>
    <message>
      <source>Read them as one table</source>
      <translation>合并为一个表格读取</translation>
    </message>
    <message>
      <source>Read table {number:d}</source>
      <translation>读取表格 {number:d}</translation>
    </message>
    <message>
      <source>Left out as totals or statistics of other rows: {lines}.</source>
      <translation>已作为其他行的合计或统计量排除：{lines}。</translation>
    </message>
    <message>
      <source>Keep as data</source>
      <translation>保留为数据</translation>
    </message>
    <message>
      <source>Left out as totals or statistics, though the numbers do not prove it: {lines}.</source>
      <translation>已作为合计或统计量排除，但无法从数值上证实：{lines}。</translation>
    </message>
    <message>
      <source>Kept as data, but named like a total or a statistic: {lines}.</source>
      <translation>已保留为数据，但名称像是合计或统计量：{lines}。</translation>
    </message>
    <message>
      <source>Leave out</source>
      <translation>排除</translation>
    </message>
    <message>
      <source>{name} must be {expected}, not '{value}'.</source>
      <translation>{name} 必须是{expected}，而不是“{value}”。</translation>
    </message>
    <message>
      <source>Sheet {name} is empty.</source>
      <translation>工作表 {name} 是空的。</translation>
    </message>
    <message>
      <source>Read sheet {name}</source>
      <translation>读取工作表 {name}</translation>
    </message>
    <message>
      <source>Sheet {name} is read, out of: {sheets}.</source>
      <translation>已读取工作表 {name}。全部工作表：{sheets}。</translation>
    </message>
    <message>
      <source>There is no sheet {name}. The sheets are: {known}.</source>
      <translation>没有名为 {name} 的工作表。现有的工作表：{known}。</translation>
    </message>
    <message>
      <source>The workbook has no sheet of cells.</source>
      <translation>工作簿中没有含单元格的工作表。</translation>
    </message>
    <message>
      <source>The file is not a workbook that can be read. It may be damaged or locked with a password: {cause}</source>
      <translation>无法读取该工作簿，它可能已损坏或设有密码：{cause}</translation>
    </message>
    <message>
      <source>Unpacked, the workbook is larger than {limit} MB, which is the limit.</source>
      <translation>工作簿解压后超过了 {limit} MB 的上限。</translation>
    </message>
    <message>
      <source>The formula names no column. The columns are: {known}.</source>
      <translation>公式中没有用到任何列。现有的列：{known}。</translation>
    </message>
    <message>
      <source>The formula names {column}, which it is to predict.</source>
      <translation>公式中用到了 {column}，而它正是要预测的目标。</translation>
    </message>
    <message>
      <source>A formula needs numbers, and column {column} holds text.</source>
      <translation>公式只能使用数值列，而 {column} 列是文本。</translation>
    </message>
    <message>
      <source>The table has no rows of data.</source>
      <translation>表格中没有数据行。</translation>
    </message>
    <message>
      <source>No column holds numbers, so there is nothing to predict.</source>
      <translation>没有数值列，因此没有可预测的目标。</translation>
    </message>
    <message>
      <source>No row can be used. {reason}</source>
      <translation>没有可用的样本。{reason}</translation>
    </message>
    <message>
      <source>No row can be used: each is empty or left out.</source>
      <translation>没有可用的样本：每一行都为空或已被排除。</translation>
    </message>
    <message>
      <source>The model has no features, so it only predicts the mean of {target}.</source>
      <translation>模型没有特征，只能预测 {target} 的均值。</translation>
    </message>
    <message>
      <source>{count:more row is|more rows are} skipped, from line {first:d} to line {last:d}.</source>
      <translation>从第 {first:d} 行到第 {last:d} 行，另有 {count} 行被跳过。</translation>
    </message>
    <message>
      <source>Column {column} has a different text in every row, so it cannot be a feature.</source>
      <translation>{column} 列每一行的文本都不同，不能作为特征。</translation>
    </message>
    <message>
      <source>Column {column} has {count} different texts, which takes the model past the limit of {limit} parameters.</source>
      <translation>{column} 列有 {count} 种不同的文本，会使模型超过 {limit} 个参数的上限。</translation>
    </message>
    <message>
      <source>Column {column} has {count} different texts, which takes the design matrix past the limit of {limit} cells.</source>
      <translation>{column} 列有 {count} 种不同的文本，会使设计矩阵超过 {limit} 个元素的上限。</translation>
    </message>
    <message>
      <source>The session would be larger than {limit} MB, and could not be opened again.</source>
      <translation>会话将超过 {limit} MB，保存后无法再打开。</translation>
    </message>
    <message>
      <source>The columns must have the same number of rows, not {lengths}.</source>
      <translation>各列的行数必须相同，现在是 {lengths}。</translation>
    </message>
    <message>
      <source>A column needs a name.</source>
      <translation>列名不能为空。</translation>
    </message>
    <message>
      <source>There is already a column named {name}.</source>
      <translation>已有名为 {name} 的列。</translation>
    </message>
    <message>
      <source>The table has more than {limit} rows, which is the limit.</source>
      <translation>表格超过了 {limit} 行的上限。</translation>
    </message>
    <message>
      <source>The table has more than {limit} columns, which is the limit.</source>
      <translation>表格超过了 {limit} 列的上限。</translation>
    </message>
    <message>
      <source>The table has more than {limit} cells, which is the limit.</source>
      <translation>表格超过了 {limit} 个单元格的上限。</translation>
    </message>
    <message>
      <source>Column {name} must be a one-dimensional sequence.</source>
      <translation>{name} 列必须是一维序列。</translation>
    </message>
    <message>
      <source>Column {name} holds values that are neither real numbers, dates nor text. Convert it to numbers.</source>
      <translation>{name} 列的值既不是实数，也不是日期或文本。请将其转换为数值。</translation>
    </message>
    <message>
      <source>Add {names}</source>
      <translation>加入 {names}</translation>
    </message>
    <message>
      <source>Add these {count} columns</source>
      <translation>加入这 {count} 列</translation>
    </message>
    <message>
      <source>Text is not used by default: {names}. It can be added as categories.</source>
      <translation>默认不使用文本列：{names}。可将其作为类别加入。</translation>
    </message>
    <message>
      <source>Dates are not used by default: {names}. They can be added as days since the first.</source>
      <translation>默认不使用日期列：{names}。可换算成距最早日期的天数后加入。</translation>
    </message>
    <message>
      <source>Classify by {name}</source>
      <translation>按 {name} 分类</translation>
    </message>
    <message>
      <source>{name} has two values, which logistic regression could predict.</source>
      <translation>{name} 有两个取值，可以用逻辑回归来预测。</translation>
    </message>
    <message>
      <source>A column that only counts the rows is not used by default: {names}.</source>
      <translation>默认不使用仅表示行号的列：{names}。</translation>
    </message>
    <message>
      <source>Codes measure nothing, and are not used by default: {names}.</source>
      <translation>编号不是测量值，默认不使用：{names}。</translation>
    </message>
    <message>
      <source>A constant, the same in every row, is not used by default: {names}.</source>
      <translation>默认不使用每一行都相同的常量列：{names}。</translation>
    </message>
    <message>
      <source>Dates are not used by default: {names}.</source>
      <translation>默认不使用日期列：{names}。</translation>
    </message>
    <message>
      <source>A column with no values is not used: {names}.</source>
      <translation>不使用空列：{names}。</translation>
    </message>
    <message>
      <source>Numbers with mixed units, such as {examples}, are not used by default: {names}. Write each column in one unit, as plain numbers.</source>
      <translation>默认不使用单位混杂（如 {examples}）的列：{names}。请统一每列的单位，并只写数值。</translation>
    </message>
    <message>
      <source>A column with more text than numbers, such as '{text}' on line {line:d}, is not used by default: {names}.</source>
      <translation>默认不使用文本（如第 {line:d} 行的“{text}”）多于数值的列：{names}。</translation>
    </message>
    <message>
      <source>Text is not used by default: {names}. As categories, it would have too many values, only one, or many gaps.</source>
      <translation>默认不使用文本列：{names}。若作为类别，其取值过多、只有一种，或缺失过多。</translation>
    </message>
    <message>
      <source>A landscape has no rows to sample. Add noise to imitate stochastic descent.</source>
      <translation>地形没有样本可供抽取。可加入噪声来模拟随机梯度下降。</translation>
    </message>
    <message>
      <source>A formula always works on the raw numbers.</source>
      <translation>公式总是使用原始数值。</translation>
    </message>
    <message>
      <source>Batch, Mini-batch and Stochastic</source>
      <translation>批量、小批量与随机梯度下降</translation>
    </message>
    <message>
      <source>Rates: Too Small, Good, Too Large</source>
      <translation>学习率：过小、合适、过大</translation>
    </message>
    <message>
      <source>Raw and Standardized</source>
      <translation>原始数据与标准化</translation>
    </message>
    <message>
      <source>All the Optimizers</source>
      <translation>所有优化器</translation>
    </message>
    <message>
      <source>Newton, Line Search and Conjugate Gradients</source>
      <translation>牛顿法、线搜索与共轭梯度法</translation>
    </message>
    <message>
      <source>Use line search</source>
      <translation>改用线搜索</translation>
    </message>
    <message>
      <source>Use conjugate gradients</source>
      <translation>改用共轭梯度法</translation>
    </message>
    <message>
      <source>Use {rate}</source>
      <translation>改用 {rate}</translation>
    </message>
    <message>
      <source>Use the automatic rate</source>
      <translation>改用自动学习率</translation>
    </message>
    <message>
      <source>Keep Going</source>
      <translation>继续迭代</translation>
    </message>
    <message>
      <source>Lower the rate</source>
      <translation>降低学习率</translation>
    </message>
    <message>
      <source>Let the rate decay</source>
      <translation>让学习率衰减</translation>
    </message>
    <message>
      <source>Far from a minimum the local quadratic is a poor guide, so the jump to its bottom overshoots.</source>
      <translation>离极小值较远时，局部二次近似并不可靠，直接跳到它的最低点会越过目标。</translation>
    </message>
    <message>
      <source>α = {rate} is above the limit {limit}, so each step overshoots by more than the last.</source>
      <translation>α = {rate} 超过了稳定上限 {limit}，每一步都越过最低点，且越偏越远。</translation>
    </message>
    <message>
      <source>α = {rate:3} is smaller than it need be.</source>
      <translation>α = {rate:3} 偏小，可以调大。</translation>
    </message>
    <message>
      <source>α = {rate:3} overshoots: the loss is higher than at the start.</source>
      <translation>α = {rate:3} 过大：损失比起点还高。</translation>
    </message>
    <message>
      <source>This way of descending is slow here, and a quicker one exists.</source>
      <translation>当前方法在此问题上收敛较慢，可换用更快的方法。</translation>
    </message>
    <message>
      <source>Use batch descent</source>
      <translation>改用批量梯度下降</translation>
    </message>
    <message>
      <source>Use plain descent</source>
      <translation>改用普通梯度下降</translation>
    </message>
    <message>
      <source>Use batch descent with momentum</source>
      <translation>改用带动量的批量梯度下降</translation>
    </message>
    <message>
      <source>Add momentum</source>
      <translation>使用动量法</translation>
    </message>
    <message>
      <source>Use momentum {beta}</source>
      <translation>将动量系数改为 {beta}</translation>
    </message>
    <message>
      <source>on standardized data</source>
      <translation>基于标准化数据</translation>
    </message>
    <message>
      <source>on raw data</source>
      <translation>基于原始数据</translation>
    </message>
    <message>
      <source>on data scaled with m − 1</source>
      <translation>基于标准化数据（m − 1）</translation>
    </message>
    <message>
      <source>on min–max scaled data</source>
      <translation>基于归一化数据</translation>
    </message>
    <message>
      <source>A test share needs at least two usable rows.</source>
      <translation>划分测试集至少需要两个可用样本。</translation>
    </message>
    <message>
      <source>Converged to a local minimum after {k:iteration|iterations}.</source>
      <translation>迭代 {k} 次后收敛到局部极小值。</translation>
    </message>
    <message>
      <source>At rest on a saddle after {k:iteration|iterations}: this is no minimum.</source>
      <translation>迭代 {k} 次后停在鞍点，并非极小值。</translation>
    </message>
    <message>
      <source>At rest on a maximum after {k:iteration|iterations}: this is no minimum.</source>
      <translation>迭代 {k} 次后停在极大值点，并非极小值。</translation>
    </message>
    <message>
      <source>Stalled on a plateau after {k:iteration|iterations}: this is no minimum.</source>
      <translation>迭代 {k} 次后停滞在平坦区，并非极小值。</translation>
    </message>
    <message>
      <source>Newton's method seeks any place with no slope, uphill too, and found {place}.</source>
      <translation>牛顿法只寻找梯度为零的点，即使损失上升也不例外，因此停在了 {place}。</translation>
    </message>
    <message>
      <source>Around {place} the ground is flat, so the gradient says nothing of the lower ground beyond.</source>
      <translation>{place} 附近十分平坦，从梯度看不出远处还有更低的损失。</translation>
    </message>
    <message>
      <source>Start on the slope</source>
      <translation>从斜坡上出发</translation>
    </message>
    <message>
      <source>At {place} there is no slope, but the loss falls in some direction.</source>
      <translation>{place} 处梯度为零，但损失沿某个方向仍会下降。</translation>
    </message>
    <message>
      <source>Nudge the start</source>
      <translation>微调起点</translation>
    </message>
    <message>
      <source>Diverged: step {k} leaves the formula's domain.</source>
      <translation>已发散：第 {k} 步离开了公式的定义域。</translation>
    </message>
    <message>
      <source>The loss falls all the way to the edge of its domain.</source>
      <translation>损失一路下降，直到定义域的边界。</translation>
    </message>
    <message>
      <source>There, {fault}.</source>
      <translation>在那里，{fault}。</translation>
    </message>
    <message>
      <source>α = {rate:3} is too large for the slopes on the way, so the steps overshoot.</source>
      <translation>沿途梯度较大，α = {rate:3} 使步长过大，越过了最低点。</translation>
    </message>
    <message>
      <source>After {k:iteration|iterations} it is {loss}, and still falling.</source>
      <translation>迭代 {k} 次后损失为 {loss}，且仍在下降。</translation>
    </message>
    <message>
      <source>No minimum this way: the loss falls for ever.</source>
      <translation>沿此方向没有极小值：损失会一直下降。</translation>
    </message>
    <message>
      <source>No minimum this way: the loss falls until the formula cannot be computed.</source>
      <translation>沿此方向没有极小值：损失一直下降，直到公式无法计算。</translation>
    </message>
    <message>
      <source>That is near {place}.</source>
      <translation>位置在 {place} 附近。</translation>
    </message>
    <message>
      <source>No minimum this way: the loss levels off while θ grows without end.</source>
      <translation>沿此方向没有极小值：损失趋于平缓，而 θ 无限增大。</translation>
    </message>
    <message>
      <source>The steps leapt over a local minimum.</source>
      <translation>迭代途中跳过了一个局部极小值。</translation>
    </message>
    <message>
      <source>J is {loss} here, but it falls lower elsewhere.</source>
      <translation>此处 J = {loss}，但别处还有更低的损失。</translation>
    </message>
    <message>
      <source>Start near it</source>
      <translation>从该点附近出发</translation>
    </message>
    <message>
      <source>J is {loss} here, but a lower minimum has J = {lower}, at {place}.</source>
      <translation>此处 J = {loss}，而 {place} 处有更低的极小值 J = {lower}。</translation>
    </message>
    <message>
      <source>This bowl has no other minimum.</source>
      <translation>这个碗形曲面没有其他极小值。</translation>
    </message>
    <message>
      <source>A search of the surroundings found no lower one.</source>
      <translation>在附近未搜索到更低的极小值。</translation>
    </message>
    <message>
      <source>The noise keeps θ jittering around a local minimum.</source>
      <translation>噪声使 θ 在局部极小值附近不停波动。</translation>
    </message>
    <message>
      <source>Each sample pulls its own way, so θ jitters around a local minimum.</source>
      <translation>各样本的梯度方向不一，因此 θ 在局部极小值附近波动。</translation>
    </message>
    <message>
      <source>θ bounces around a local minimum: α = {rate:3} is too large to settle.</source>
      <translation>θ 在局部极小值附近来回振荡：α = {rate:3} 太大，无法收敛。</translation>
    </message>
    <message>
      <source>Start here without noise</source>
      <translation>去掉噪声，从这里出发</translation>
    </message>
    <message>
      <source>θ is on its way to a local minimum, at {place}.</source>
      <translation>θ 正趋向 {place} 处的局部极小值。</translation>
    </message>
    <message>
      <source>θ is on its way to a saddle, at {place}.</source>
      <translation>θ 正趋向 {place} 处的鞍点。</translation>
    </message>
    <message>
      <source>The loss is still falling, with no minimum in sight.</source>
      <translation>损失仍在下降，附近未发现极小值。</translation>
    </message>
    <message>
      <source>MSE (1/m)</source>
      <translation>MSE (1/m)</translation>
    </message>
    <message>
      <source>½ MSE (1/2m)</source>
      <translation>½ MSE (1/2m)</translation>
    </message>
    <message>
      <source>Huber</source>
      <translation>Huber</translation>
    </message>
    <message>
      <source>Log loss</source>
      <translation>对数损失</translation>
    </message>
    <message>
      <source>{terms}.</source>
      <translation>{terms}。</translation>
    </message>
    <message>
      <source>{terms}, standardized.</source>
      <translation>{terms}，已标准化。</translation>
    </message>
    <message>
      <source>{terms}, standardized with m − 1.</source>
      <translation>{terms}，已标准化（分母为 m − 1）。</translation>
    </message>
    <message>
      <source>{terms}, scaled to run from 0 to 1.</source>
      <translation>{terms}，已归一化到 0 至 1。</translation>
    </message>
    <message>
      <source>{terms}, divided by √(Σx²/m).</source>
      <translation>{terms}，已除以 √(Σx²/m)。</translation>
    </message>
    <message>
      <source>{terms}, divided by √(Σx²/(m − 1)).</source>
      <translation>{terms}，已除以 √(Σx²/(m − 1))。</translation>
    </message>
    <message>
      <source>{terms}, divided by the largest |x|.</source>
      <translation>{terms}，已除以 |x| 的最大值。</translation>
    </message>
    <message>
      <source>Each step draws one row i at random.</source>
      <translation>每步随机抽取一个样本 i。</translation>
    </message>
    <message>
      <source>Each step takes the next row i, in shuffled order.</source>
      <translation>样本顺序打乱后，每步取下一个样本 i。</translation>
    </message>
    <message>
      <source>Each step takes the next row i, in order.</source>
      <translation>每步按顺序取下一个样本 i。</translation>
    </message>
    <message>
      <source>Each step draws its rows B at random.</source>
      <translation>每步随机抽取一批样本 B。</translation>
    </message>
    <message>
      <source>Each step takes the next rows B, in shuffled order.</source>
      <translation>样本顺序打乱后，每步取下一批样本 B。</translation>
    </message>
    <message>
      <source>Each step takes the next rows B, in order.</source>
      <translation>每步按顺序取下一批样本 B。</translation>
    </message>
    <message>
      <source>The formula is too long to show here.</source>
      <translation>公式太长，此处无法显示。</translation>
    </message>
    <message>
      <source>y is 1 for {name}, or else 0.</source>
      <translation>类别为 {name} 时 y = 1，否则 y = 0。</translation>
    </message>
    <message>
      <source>Model</source>
      <translation>模型</translation>
    </message>
    <message>
      <source>Loss</source>
      <translation>损失</translation>
    </message>
    <message>
      <source>The m training rows, without the test rows.</source>
      <translation>只对 m 个训练样本求和，不含测试样本。</translation>
    </message>
    <message>
      <source>Each part of ξ is normal noise, with a deviation of {noise:6}.</source>
      <translation>ξ 的各分量是标准差为 {noise:6} 的正态噪声。</translation>
    </message>
    <message>
      <source>Gradient</source>
      <translation>梯度</translation>
    </message>
    <message>
      <source>An epoch's last batch has {n:row|rows}.</source>
      <translation>每轮的最后一批有 {n} 个样本。</translation>
    </message>
    <message>
      <source>g₀ has no term in λ.</source>
      <translation>g₀ 不含 λ 项。</translation>
    </message>
    <message>
      <source>The rule is {name}.</source>
      <translation>更新规则为 {name}。</translation>
    </message>
    <message>
      <source>c is d/g on a steady slope.</source>
      <translation>c 是梯度不变时的 d/g。</translation>
    </message>
    <message>
      <source>θ₀ is not shrunk.</source>
      <translation>θ₀ 不收缩。</translation>
    </message>
    <message>
      <source>The first step has k = 0.</source>
      <translation>第一步 k = 0。</translation>
    </message>
    <message>
      <source>Update</source>
      <translation>更新</translation>
    </message>
    <message>
      <source>Every feature is zero in every row, so there is nothing to fit. Add the intercept.</source>
      <translation>所有样本的特征全为零，无法拟合。请加上截距。</translation>
    </message>
    <message>
      <source>Ridge λ = {ridge} steepens every θ but the intercept, so the valley is {ratio:2} times longer than wide.</source>
      <translation>岭回归 λ = {ridge} 使截距以外的各个方向都变陡，因此山谷的长度是宽度的 {ratio:2} 倍。</translation>
    </message>
    <message>
      <source>The powers of {names} are so alike that the valley is {ratio:2} times longer than wide.</source>
      <translation>{names} 的各次幂高度相关，因此山谷的长度是宽度的 {ratio:2} 倍。</translation>
    </message>
    <message>
      <source>{names} carry nearly the same information, so the valley is {ratio:2} times longer than wide.</source>
      <translation>{names} 高度相关，因此山谷的长度是宽度的 {ratio:2} 倍。</translation>
    </message>
    <message>
      <source>{name} ({mean:3} ± {spread:2})</source>
      <translation>{name}（{mean:3} ± {spread:2}）</translation>
    </message>
    <message>
      <source>The valley is {ratio:2} times longer than wide, stretched by the scale of {columns}.</source>
      <translation>受 {columns}的尺度影响，山谷的长度是宽度的 {ratio:2} 倍。</translation>
    </message>
    <message>
      <source>Standardize</source>
      <translation>标准化</translation>
    </message>
    <message>
      <source>Take powers about the mean</source>
      <translation>减去均值后取幂</translation>
    </message>
    <message>
      <source>Raw powers would lose precision, so they are taken about the mean, as in {names}.</source>
      <translation>直接取幂会降低精度，因此先减去均值再取幂，如 {names}。</translation>
    </message>
    <message>
      <source>With {rows:row|rows} and {n} parameters, many answers fit equally well. The one nearest the start is shown.</source>
      <translation>只有 {rows} 个样本，却有 {n} 个参数，因此最优解不唯一。这里显示离起点最近的一个。</translation>
    </message>
    <message>
      <source>{names}: the same in every row, and so of no help.</source>
      <translation>{names}：所有样本取值相同，对拟合没有帮助。</translation>
    </message>
    <message>
      <source>The powers of {name} are too alike to tell apart in floating point, so a lower loss than the best shown may exist.</source>
      <translation>{name} 的各次幂高度相关，浮点运算无法区分，因此可能存在比所示最优值更低的损失。</translation>
    </message>
    <message>
      <source>{names}: these columns carry the same information, so many answers fit equally well. The one nearest the start is shown.</source>
      <translation>{names}：这些列线性相关，因此最优解不唯一。这里显示离起点最近的一个。</translation>
    </message>
    <message>
      <source>Leave out {names}</source>
      <translation>排除 {names}</translation>
    </message>
    <message>
      <source>With a formula, these settings do nothing: {names}.</source>
      <translation>使用公式时，这些设置不起作用：{names}。</translation>
    </message>
    <message>
      <source>Ridge λ = {ridge} makes the loss steeper, and so lowers the rate that is stable.</source>
      <translation>岭回归 λ = {ridge} 使损失曲面更陡，因而降低了学习率的稳定上限。</translation>
    </message>
    <message>
      <source>Every training row is of the class {name}, so there is nothing to tell apart.</source>
      <translation>所有训练样本都属于类别 {name}，无法分类。</translation>
    </message>
    <message>
      <source>Plain</source>
      <translation>普通</translation>
    </message>
    <message>
      <source>v starts at 0.</source>
      <translation>v 的初值为 0。</translation>
    </message>
    <message>
      <source>Each θ has its own s, which starts at 0.</source>
      <translation>每个 θ 各有一个 s，初值为 0。</translation>
    </message>
    <message>
      <source>Momentum</source>
      <translation>动量法</translation>
    </message>
    <message>
      <source>Nesterov</source>
      <translation>Nesterov</translation>
    </message>
    <message>
      <source>AdaGrad</source>
      <translation>AdaGrad</translation>
    </message>
    <message>
      <source>RMSProp</source>
      <translation>RMSProp</translation>
    </message>
    <message>
      <source>Adam</source>
      <translation>Adam</translation>
    </message>
    <message>
      <source>Each θ has its own v and s, which start at 0. The first step has t = 1.</source>
      <translation>每个 θ 各有 v 和 s，初值为 0。第一步 t = 1。</translation>
    </message>
    <message>
      <source>Newton</source>
      <translation>牛顿法</translation>
    </message>
    <message>
      <source>Line search</source>
      <translation>线搜索</translation>
    </message>
    <message>
      <source>t is the first minimum along the line.</source>
      <translation>t 取沿该方向的第一个极小值点。</translation>
    </message>
    <message>
      <source>Conjugate gradients</source>
      <translation>共轭梯度法</translation>
    </message>
    <message>
      <source>g′ is the last step's g. At first, or if p leads uphill, p = g. t is the first minimum along the line.</source>
      <translation>g′ 是上一步的 g。第一步或 p 不能使损失下降时，取 p = g。t 取沿该方向的第一个极小值点。</translation>
    </message>
    <message>
      <source>Turn the noise off</source>
      <translation>关闭噪声</translation>
    </message>
    <message>
      <source>Start elsewhere</source>
      <translation>换个起点</translation>
    </message>
    <message>
      <source>The start is outside the formula's domain: {fault}.</source>
      <translation>起点在公式的定义域之外：{fault}。</translation>
    </message>
    <message>
      <source>The start is so far out that its loss cannot be computed.</source>
      <translation>起点的数值过大，无法计算损失。</translation>
    </message>
    <message>
      <source>Noise is for landscapes. On a table, stochastic descent has noise of its own.</source>
      <translation>噪声只用于地形。对于表格，随机梯度下降本身就带有噪声。</translation>
    </message>
    <message>
      <source>{optimizer} needs all the rows in each step, so the method must be batch.</source>
      <translation>{optimizer}每步都要用到全部样本，因此只能选用批量梯度下降。</translation>
    </message>
    <message>
      <source>{optimizer} needs the exact gradient, so there can be no noise.</source>
      <translation>{optimizer}需要精确的梯度，因此不能有噪声。</translation>
    </message>
    <message>
      <source>{optimizer} needs a smooth loss, and lasso has a corner at zero.</source>
      <translation>{optimizer}要求损失函数光滑，而 Lasso 在零处不可导。</translation>
    </message>
    <message>
      <source>The start has {given:number|numbers}, but the model has {needed}: {symbols}.</source>
      <translation>起点有 {given} 个数，但模型有 {needed} 个参数：{symbols}。</translation>
    </message>
    <message>
      <source>Pinned</source>
      <translation>已固定</translation>
    </message>
    <message>
      <source>{parts}</source>
      <translation>{parts}</translation>
    </message>
    <message>
      <source>Gradient descent</source>
      <translation>梯度下降</translation>
    </message>
    <message>
      <source>with interactions</source>
      <translation>有交互项</translation>
    </message>
    <message>
      <source>no interactions</source>
      <translation>无交互项</translation>
    </message>
    <message>
      <source>with intercept</source>
      <translation>有截距</translation>
    </message>
    <message>
      <source>no intercept</source>
      <translation>无截距</translation>
    </message>
    <message>
      <source>α = {rate:3}</source>
      <translation>α = {rate:3}</translation>
    </message>
    <message>
      <source>auto</source>
      <translation>自动</translation>
    </message>
    <message>
      <source>{setting} {value}</source>
      <translation>{setting} {value}</translation>
    </message>
    <message>
      <source>with {names}</source>
      <translation>含 {names}</translation>
    </message>
    <message>
      <source>without {names}</source>
      <translation>不含 {names}</translation>
    </message>
    <message>
      <source>{n:feature|features}</source>
      <translation>{n} 个特征</translation>
    </message>
    <message>
      <source>{run} met the stop rule first, in {k:iteration|iterations}.</source>
      <translation>“{run}”最先满足停止条件，用了 {k} 次迭代。</translation>
    </message>
    <message>
      <source>{run} converged in {k:iteration|iterations}, but {other} ended lower.</source>
      <translation>“{run}”迭代 {k} 次后收敛，但“{other}”的最终损失更低。</translation>
    </message>
    <message>
      <source>{run} alone converged, in {k:iteration|iterations}.</source>
      <translation>只有“{run}”收敛，用了 {k} 次迭代。</translation>
    </message>
    <message>
      <source>{run} converged first, in {k:iteration|iterations}.</source>
      <translation>“{run}”最先收敛，用了 {k} 次迭代。</translation>
    </message>
    <message>
      <source>{n} of the {total} runs converged.</source>
      <translation>{total} 次运行中有 {n} 次收敛。</translation>
    </message>
    <message>
      <source>Every run diverged.</source>
      <translation>所有运行都发散了。</translation>
    </message>
    <message>
      <source>No run converged.</source>
      <translation>所有运行均未收敛。</translation>
    </message>
    <message>
      <source>No run converged; {run} ended lowest.</source>
      <translation>所有运行均未收敛；“{run}”的最终损失最低。</translation>
    </message>
    <message>
      <source>Target</source>
      <translation>目标</translation>
    </message>
    <message>
      <source>The column to predict, by name or position; else the last measured one</source>
      <translation>要预测的列，用名称或位置指定；默认为最后一个测量值列</translation>
    </message>
    <message>
      <source>Features</source>
      <translation>特征</translation>
    </message>
    <message>
      <source>The columns to predict from; else the other numeric ones</source>
      <translation>用于预测的列；默认为其余的数值列</translation>
    </message>
    <message>
      <source>Intercept θ₀</source>
      <translation>截距 θ₀</translation>
    </message>
    <message>
      <source>Fit a constant term</source>
      <translation>拟合常数项</translation>
    </message>
    <message>
      <source>Standardized</source>
      <translation>标准化</translation>
    </message>
    <message>
      <source>Raw</source>
      <translation>原始</translation>
    </message>
    <message>
      <source>Standardized, m − 1</source>
      <translation>标准化（m − 1）</translation>
    </message>
    <message>
      <source>Min–max</source>
      <translation>最小–最大归一化</translation>
    </message>
    <message>
      <source>Data</source>
      <translation>数据</translation>
    </message>
    <message>
      <source>Descend on standardized features, or on the raw numbers</source>
      <translation>用标准化后的特征还是原始数值做梯度下降</translation>
    </message>
    <message>
      <source>Squared error divided by 2m or by m, or Huber's loss, in which outliers count for less</source>
      <translation>误差平方和除以 2m 或 m，或使用降低离群点影响的 Huber 损失</translation>
    </message>
    <message>
      <source>Huber δ</source>
      <translation>Huber δ</translation>
    </message>
    <message>
      <source>The error, in the target's units, past which a row pulls no harder; else from the residuals' spread</source>
      <translation>误差（以目标的单位计）超过此值后，样本对梯度的贡献不再增大；默认由残差的离散程度决定</translation>
    </message>
    <message>
      <source>Automatic</source>
      <translation>自动</translation>
    </message>
    <message>
      <source>Linear</source>
      <translation>线性回归</translation>
    </message>
    <message>
      <source>Logistic</source>
      <translation>逻辑回归</translation>
    </message>
    <message>
      <source>Predict a number, or the chance of one of two classes; auto is logistic for a target of two words</source>
      <translation>预测一个数值，或属于两类之一的概率；目标为两种文字取值时，自动选用逻辑回归</translation>
    </message>
    <message>
      <source>Formula</source>
      <translation>公式</translation>
    </message>
    <message>
      <source>The function to descend, such as x^2 + 3y^2; with a table, the curve to fit, such as a*exp(-b*t)</source>
      <translation>要最小化的函数，例如 x^2 + 3y^2；有表格时，则是要拟合的曲线，例如 a*exp(-b*t)</translation>
    </message>
    <message>
      <source>Noise</source>
      <translation>噪声</translation>
    </message>
    <message>
      <source>On a landscape, the deviation of the seeded noise that is added to each gradient</source>
      <translation>在地形上，加到每个梯度上的噪声的标准差；噪声由随机种子决定</translation>
    </message>
    <message>
      <source>Batch</source>
      <translation>批量梯度下降</translation>
    </message>
    <message>
      <source>Stochastic</source>
      <translation>随机梯度下降</translation>
    </message>
    <message>
      <source>Mini-batch</source>
      <translation>小批量梯度下降</translation>
    </message>
    <message>
      <source>Method</source>
      <translation>方法</translation>
    </message>
    <message>
      <source>Take each step from all rows, from one, or from a few</source>
      <translation>每一步使用全部样本、一个样本或少量样本</translation>
    </message>
    <message>
      <source>Batch size</source>
      <translation>批量大小</translation>
    </message>
    <message>
      <source>Rows in a mini-batch; else 32, or a quarter of the rows if fewer</source>
      <translation>每个小批量的样本数；默认取 32 与样本总数四分之一中的较小者</translation>
    </message>
    <message>
      <source>At random</source>
      <translation>随机抽取</translation>
    </message>
    <message>
      <source>Shuffled</source>
      <translation>打乱顺序</translation>
    </message>
    <message>
      <source>In order</source>
      <translation>按顺序</translation>
    </message>
    <message>
      <source>Rows drawn</source>
      <translation>抽样方式</translation>
    </message>
    <message>
      <source>Draw rows with replacement, once per epoch in shuffled order, or in table order</source>
      <translation>有放回地随机抽样、每轮打乱后依次取用，或按表格顺序取用</translation>
    </message>
    <message>
      <source>Learning rate α</source>
      <translation>学习率 α</translation>
    </message>
    <message>
      <source>The learning rate; else a safe one</source>
      <translation>学习率；默认自动选取安全值</translation>
    </message>
    <message>
      <source>Rate changes</source>
      <translation>学习率变更</translation>
    </message>
    <message>
      <source>New base rates in mid-run, each as ITERATION=RATE</source>
      <translation>运行中途更换的基础学习率，格式为“迭代次数=学习率”</translation>
    </message>
    <message>
      <source>Start</source>
      <translation>起点</translation>
    </message>
    <message>
      <source>Where the solver starts: zero, random, or one number for each θ</source>
      <translation>求解的起点：零、随机，或每个 θ 各一个数</translation>
    </message>
    <message>
      <source>Seed</source>
      <translation>随机种子</translation>
    </message>
    <message>
      <source>Fixes the rows drawn, a random start and the test rows</source>
      <translation>决定抽样结果、随机起点和测试集的划分</translation>
    </message>
    <message>
      <source>Iterations</source>
      <translation>迭代次数</translation>
    </message>
    <message>
      <source>Stop after this many; else a million, or enough to show a noise floor</source>
      <translation>达到此次数即停止；默认为一百万次，或足以显示噪声下限的次数</translation>
    </message>
    <message>
      <source>Keep going to</source>
      <translation>至少迭代到</translation>
    </message>
    <message>
      <source>Go on to this iteration whatever the stop rules say</source>
      <translation>达到此迭代次数之前，忽略停止条件</translation>
    </message>
    <message>
      <source>Distance to answer</source>
      <translation>与精确解的距离</translation>
    </message>
    <message>
      <source>Stop this close to the exact answer, as a fraction of the target's spread; 0 never stops</source>
      <translation>与精确解的距离小于此值时停止，以目标的标准差为单位；0 表示永不停止</translation>
    </message>
    <message>
      <source>Loss J</source>
      <translation>损失 J</translation>
    </message>
    <message>
      <source>Stop when J is below this</source>
      <translation>J 小于此值时停止</translation>
    </message>
    <message>
      <source>Change |ΔJ|</source>
      <translation>变化 |ΔJ|</translation>
    </message>
    <message>
      <source>Stop when a step changes J by less than this</source>
      <translation>一步之内 J 的变化小于此值时停止</translation>
    </message>
    <message>
      <source>Step ‖Δθ‖</source>
      <translation>步长 ‖Δθ‖</translation>
    </message>
    <message>
      <source>Stop when a step moves θ by less than this</source>
      <translation>一步之内 θ 的移动小于此值时停止</translation>
    </message>
    <message>
      <source>Optimizer</source>
      <translation>优化器</translation>
    </message>
    <message>
      <source>The update rule, as PyTorch or the textbook defines it</source>
      <translation>更新规则，与 PyTorch 或教科书的定义一致</translation>
    </message>
    <message>
      <source>Momentum β</source>
      <translation>动量 β</translation>
    </message>
    <message>
      <source>The share of its velocity that momentum or Nesterov keeps</source>
      <translation>动量法或 Nesterov 中，上一步速度所保留的比例</translation>
    </message>
    <message>
      <source>Smoothing ρ</source>
      <translation>平滑系数 ρ</translation>
    </message>
    <message>
      <source>The share of its mean squared gradient that RMSProp keeps</source>
      <translation>RMSProp 中梯度平方的滑动平均系数</translation>
    </message>
    <message>
      <source>β₁</source>
      <translation>β₁</translation>
    </message>
    <message>
      <source>The share of its mean gradient that Adam keeps</source>
      <translation>Adam 中梯度（一阶矩）的滑动平均系数</translation>
    </message>
    <message>
      <source>β₂</source>
      <translation>β₂</translation>
    </message>
    <message>
      <source>The share of its mean squared gradient that Adam keeps</source>
      <translation>Adam 中梯度平方（二阶矩）的滑动平均系数</translation>
    </message>
    <message>
      <source>ε</source>
      <translation>ε</translation>
    </message>
    <message>
      <source>Keeps an adaptive step from dividing by zero; else 1e-8, or 1e-10 for AdaGrad</source>
      <translation>防止自适应步长除以零；默认为 1e-8，AdaGrad 为 1e-10</translation>
    </message>
    <message>
      <source>Constant</source>
      <translation>恒定</translation>
    </message>
    <message>
      <source>Step decay</source>
      <translation>阶梯衰减</translation>
    </message>
    <message>
      <source>Inverse decay</source>
      <translation>反比例衰减</translation>
    </message>
    <message>
      <source>Cosine decay</source>
      <translation>余弦衰减</translation>
    </message>
    <message>
      <source>Schedule</source>
      <translation>学习率调度</translation>
    </message>
    <message>
      <source>How the rate falls; auto is constant unless an automatic rate needs to decay</source>
      <translation>学习率如何衰减；“自动”即保持恒定，除非自动学习率需要衰减</translation>
    </message>
    <message>
      <source>Decay over</source>
      <translation>衰减周期</translation>
    </message>
    <message>
      <source>Iterations in which step and inverse decay halve the rate, and cosine decay brings it to zero</source>
      <translation>经过这么多次迭代，阶梯衰减和逆时衰减使学习率减半，余弦衰减使其降为零</translation>
    </message>
    <message>
      <source>Degree</source>
      <translation>多项式次数</translation>
    </message>
    <message>
      <source>Add each numeric feature's powers up to this one</source>
      <translation>加入每个数值特征的各次幂，直到此次数</translation>
    </message>
    <message>
      <source>Interactions</source>
      <translation>交互项</translation>
    </message>
    <message>
      <source>Add every product of features, up to the degree</source>
      <translation>加入特征之间不超过多项式次数的所有乘积</translation>
    </message>
    <message>
      <source>Day first</source>
      <translation>日在前</translation>
    </message>
    <message>
      <source>Month first</source>
      <translation>月在前</translation>
    </message>
    <message>
      <source>As categories</source>
      <translation>作为类别</translation>
    </message>
    <message>
      <source>Dates</source>
      <translation>日期</translation>
    </message>
    <message>
      <source>How a date such as 01/02/2024 becomes days since the first; text makes each date a category</source>
      <translation>如何将 01/02/2024 这样的日期换算成距最早日期的天数；“作为类别”（text）则将每个日期视为一个类别</translation>
    </message>
    <message>
      <source>Of x</source>
      <translation>x 的幂</translation>
    </message>
    <message>
      <source>Of x − mean</source>
      <translation>(x − 均值) 的幂</translation>
    </message>
    <message>
      <source>Powers</source>
      <translation>取幂方式</translation>
    </message>
    <message>
      <source>Take powers of a feature itself, or about its mean; auto does that where raw powers lose precision</source>
      <translation>对特征直接取幂，或减去均值后取幂；“自动”在直接取幂会降低精度时采用后者</translation>
    </message>
    <message>
      <source>Ridge λ</source>
      <translation>岭回归 λ</translation>
    </message>
    <message>
      <source>Penalize large coefficients, except the intercept</source>
      <translation>惩罚较大的系数，截距除外</translation>
    </message>
    <message>
      <source>Lasso λ</source>
      <translation>Lasso λ</translation>
    </message>
    <message>
      <source>Pull coefficients toward zero, and weak ones all the way</source>
      <translation>使系数向零收缩，作用小的系数会恰好变为零</translation>
    </message>
    <message>
      <source>Test share</source>
      <translation>测试集比例</translation>
    </message>
    <message>
      <source>The fraction, or percentage, of rows kept aside for a test loss</source>
      <translation>留作测试集的样本比例，可填小数或百分数</translation>
    </message>
    <message>
      <source>There is no setting {name}. There are: {known}.</source>
      <translation>没有 {name} 这项设置。现有的设置：{known}。</translation>
    </message>
    <message>
      <source>There is nothing to fit: choose a feature, or add the intercept.</source>
      <translation>没有可拟合的内容：请选择特征，或加上截距。</translation>
    </message>
    <message>
      <source>This model has {n} parameters; the limit is {limit}.</source>
      <translation>该模型有 {n} 个参数，上限是 {limit}。</translation>
    </message>
    <message>
      <source>With interactions this model is past the limit of {limit} parameters.</source>
      <translation>加入交互项后，此模型超过了 {limit} 个参数的上限。</translation>
    </message>
    <message>
      <source>Rows × parameters is {n}; the limit is {limit}.</source>
      <translation>样本数 × 参数个数为 {n}，上限是 {limit}。</translation>
    </message>
    <message>
      <source>{name} has values beyond ±{limit}, whose squares cannot be computed. Change their unit.</source>
      <translation>{name} 有超出 ±{limit} 的值，无法计算其平方。请更换单位。</translation>
    </message>
    <message>
      <source>{text} could be {whole} or {decimal}. Type one of those.</source>
      <translation>{text} 可能是 {whole}，也可能是 {decimal}。请输入其中之一。</translation>
    </message>
    <message>
      <source>a column name</source>
      <translation>列名</translation>
    </message>
    <message>
      <source>a formula, such as x^2 + 3y^2</source>
      <translation>公式，例如 x^2 + 3y^2</translation>
    </message>
    <message>
      <source>true or false</source>
      <translation>true 或 false</translation>
    </message>
    <message>
      <source>one of {choices}</source>
      <translation>{choices} 之一</translation>
    </message>
    <message>
      <source>a number from 0 to below {below}</source>
      <translation>不小于 0 且小于 {below} 的数</translation>
    </message>
    <message>
      <source>a number, 0 or more</source>
      <translation>不小于 0 的数</translation>
    </message>
    <message>
      <source>a number above 0</source>
      <translation>大于 0 的数</translation>
    </message>
    <message>
      <source>from 0 to below 1, such as 0.2 or 20%</source>
      <translation>不小于 0 且小于 1，如 0.2 或 20%</translation>
    </message>
    <message>
      <source>a whole number from {least} to {most}</source>
      <translation>从 {least} 到 {most} 的整数</translation>
    </message>
    <message>
      <source>zero, random, or one number for each θ, such as -1, 4</source>
      <translation>zero、random，或每个 θ 各一个数（如 -1, 4）</translation>
    </message>
    <message>
      <source>pairs of an iteration and a rate, such as 100=0.01</source>
      <translation>成对的迭代次数和学习率（如 100=0.01）</translation>
    </message>
    <message>
      <source>No minimum: a boundary separates the classes, so θ grows without end.</source>
      <translation>没有极小值：两类样本完全可分，θ 会无限增大。</translation>
    </message>
    <message>
      <source>Gradient descent cannot finish this fit in a reasonable time.</source>
      <translation>梯度下降无法在合理的时间内完成此拟合。</translation>
    </message>
    <message>
      <source>In some direction the loss has no curvature here, so H has no inverse and Newton has no step.</source>
      <translation>此处损失沿某个方向的曲率为零，H 不可逆，牛顿法无法继续。</translation>
    </message>
    <message>
      <source>Diverged after {k:iteration|iterations}.</source>
      <translation>迭代 {k} 次后发散。</translation>
    </message>
    <message>
      <source>Diverged at once.</source>
      <translation>一开始就发散了。</translation>
    </message>
    <message>
      <source>Stopped at iteration {k}: the Hessian is singular.</source>
      <translation>在第 {k} 次迭代停止：海森矩阵奇异。</translation>
    </message>
    <message>
      <source>Stopped at iteration {k}: θ no longer moves.</source>
      <translation>在第 {k} 次迭代停止：θ 不再移动。</translation>
    </message>
    <message>
      <source>Converged at iteration {k}: {measure} &lt; {bound}.</source>
      <translation>在第 {k} 次迭代收敛：{measure} &lt; {bound}。</translation>
    </message>
    <message>
      <source>Stopped at iteration {k}: {measure} &lt; {bound}.</source>
      <translation>在第 {k} 次迭代停止：{measure} &lt; {bound}。</translation>
    </message>
    <message>
      <source>Stopped at iteration {k}: the distance to the answer is below {bound}.</source>
      <translation>在第 {k} 次迭代停止：与精确解的距离小于 {bound}。</translation>
    </message>
    <message>
      <source>Stopped after {k:iteration|iterations}, the number allowed.</source>
      <translation>迭代 {k} 次后停止，已达次数上限。</translation>
    </message>
    <message>
      <source>Converged within the {k:iteration|iterations} allowed.</source>
      <translation>在限定的 {k} 次迭代内收敛。</translation>
    </message>
    <message>
      <source>Converged after {k:iteration|iterations}.</source>
      <translation>迭代 {k} 次后收敛。</translation>
    </message>
    <message>
      <source>The numbers grew too large to compute with.</source>
      <translation>数值增长过大，无法继续计算。</translation>
    </message>
    <message>
      <source>α = {rate:3} is too large for this data.</source>
      <translation>对这组数据而言，α = {rate:3} 太大。</translation>
    </message>
    <message>
      <source>α = {rate:3} is far above the safe {limit:3}, so the steps throw θ far past the answer.</source>
      <translation>α = {rate:3} 远高于安全值 {limit:3}，每一步都使 θ 远远越过精确解。</translation>
    </message>
    <message>
      <source>α = {rate:3} overshoots on some rows; below {limit:3} every row is safe.</source>
      <translation>α = {rate:3} 对部分样本过大；小于 {limit:3} 时对所有样本都稳定。</translation>
    </message>
    <message>
      <source>Add ridge</source>
      <translation>加入岭回归惩罚</translation>
    </message>
    <message>
      <source>Steeper always fits better, so the loss falls for ever. Ridge gives it a minimum.</source>
      <translation>曲线越陡，拟合越好，因此损失会一直下降。加入岭回归惩罚后才有极小值。</translation>
    </message>
    <message>
      <source>‖θ‖ has grown from {before:3} to {now:3} since iteration {k}.</source>
      <translation>自第 {k} 次迭代以来，‖θ‖ 已从 {before:3} 增大到 {now:3}。</translation>
    </message>
    <message>
      <source>θ bounces around the exact answer: α = {rate:3} is too large to settle.</source>
      <translation>θ 在精确解附近来回振荡：α = {rate:3} 太大，无法收敛。</translation>
    </message>
    <message>
      <source>What is left is sampling noise: the loss averages {above:2} % above the best.</source>
      <translation>剩余的差距来自抽样噪声：损失平均比最优值高 {above:2}%。</translation>
    </message>
    <message>
      <source>Noise floor: each sample pulls its own way, so θ only jitters, on average {above:2} % above the best loss.</source>
      <translation>已达噪声下限：各样本的梯度方向不一，θ 只在小范围内波动，损失平均比最优值高 {above:2}%。</translation>
    </message>
    <message>
      <source>The steps are small, but {symbol} is {now}; the exact answer is {best}.</source>
      <translation>步长已经很小，但 {symbol} 为 {now}，而精确解是 {best}。</translation>
    </message>
    <message>
      <source>The loss barely changes, but {symbol} is {now}; the exact answer is {best}.</source>
      <translation>损失几乎不再变化，但 {symbol} 为 {now}，而精确解是 {best}。</translation>
    </message>
    <message>
      <source>{symbol} is {now}; the exact answer is {best}.</source>
      <translation>{symbol} 为 {now}，而精确解是 {best}。</translation>
    </message>
    <message>
      <source>α = {rate:3} is far too large: θ swings wildly, and fits worse than the mean.</source>
      <translation>α = {rate:3} 过大：θ 剧烈振荡，拟合效果还不如直接取均值。</translation>
    </message>
    <message>
      <source>α = {rate:3} is above the safe {limit:3}, and θ zigzags.</source>
      <translation>α = {rate:3} 高于安全值 {limit:3}，θ 来回振荡。</translation>
    </message>
    <message>
      <source>Keep the rate constant</source>
      <translation>保持学习率恒定</translation>
    </message>
    <message>
      <source>The rate has decayed to {rate:2}.</source>
      <translation>学习率已衰减到 {rate:2}。</translation>
    </message>
    <message>
      <source>α = {rate} is so near the limit {limit} that θ zigzags.</source>
      <translation>α = {rate} 太接近上限 {limit}，θ 来回振荡。</translation>
    </message>
    <message>
      <source>θ is still on its way.</source>
      <translation>θ 仍在向精确解靠近。</translation>
    </message>
    <message>
      <source>About {count} million more iterations are needed.</source>
      <translation>大约还需要 {count} × 10⁶ 次迭代。</translation>
    </message>
    <message>
      <source>Only a few more iterations are needed.</source>
      <translation>只需再迭代几次。</translation>
    </message>
    <message>
      <source>About {count} more iterations are needed.</source>
      <translation>大约还需要 {count} 次迭代。</translation>
    </message>
    <message>
      <source>At this pace it needs {count} more iterations or more.</source>
      <translation>照此速度，至少还需要 {count} 次迭代。</translation>
    </message>
    <message>
      <source>With these settings α = {rate:3} is too large to be safe.</source>
      <translation>在当前设置下，α = {rate:3} 太大，可能发散。</translation>
    </message>
    <message>
      <source>With these settings α = {rate:3} is very slow.</source>
      <translation>在当前设置下，α = {rate:3} 收敛很慢。</translation>
    </message>
    <message>
      <source>Landscape</source>
      <translation>地形</translation>
    </message>
    <message>
      <source>{file} has changed since it was read. Add --force to replace it.</source>
      <translation>{file} 在读取后已被更改。如需替换，请加上 --force。</translation>
    </message>
    <message>
      <source>--answers is for a handout. Add --handout OUT.pdf.</source>
      <translation>--answers 用于讲义。请加上 --handout OUT.pdf。</translation>
    </message>
    <message>
      <source>{file} has {n:page|pages}.</source>
      <translation>{file} 共 {n} 页。</translation>
    </message>
    <message>
      <source>{file} has {n:scene|scenes}.</source>
      <translation>{file} 共 {n} 个场景。</translation>
    </message>
    <message>
      <source>--{flag} is for a figure. Add --figure OUT.png.</source>
      <translation>--{flag} 用于导出图。请加上 --figure OUT.png。</translation>
    </message>
    <message>
      <source>The file does not open on a scene with a caption. Give --title the words themselves.</source>
      <translation>文件打开时的场景没有说明。请在 --title 后直接写出标题。</translation>
    </message>
    <message>
      <source>{name} is the input, which a student's copy never replaces.</source>
      <translation>{name} 是输入文件，学生版不能覆盖它。</translation>
    </message>
    <message>
      <source>Two outputs would be written to {file}. Choose another name.</source>
      <translation>有两项输出都将写入 {file}。请换个名称。</translation>
    </message>
    <message>
      <source>{name} is the input.</source>
      <translation>{name} 是输入文件。</translation>
    </message>
    <message>
      <source>{loss} Choose another name for --{flag}, or add --force.</source>
      <translation>{loss}请为 --{flag} 换个名称，或加上 --force。</translation>
    </message>
    <message>
      <source>{function} is not defined at {value}</source>
      <translation>{function} 在 {value} 处没有定义</translation>
    </message>
    <message>
      <source>the formula or its slope divides by zero</source>
      <translation>公式或其导数中出现了除以零</translation>
    </message>
    <message>
      <source>{base} to the power {exponent} is not defined</source>
      <translation>{base} 的 {exponent} 次幂没有定义</translation>
    </message>
    <message>
      <source>The formula is longer than the limit of {limit} characters.</source>
      <translation>公式超过了 {limit} 个字符的上限。</translation>
    </message>
    <message>
      <source>The formula has nothing to descend on. Give it a parameter, such as a.</source>
      <translation>公式中没有待优化的参数。请加入一个，例如 a。</translation>
    </message>
    <message>
      <source>The formula has {n} parameters; the limit is {limit}.</source>
      <translation>公式有 {n} 个参数，上限是 {limit}。</translation>
    </message>
    <message>
      <source>The column is spelled {column}.</source>
      <translation>该列的名称应写作 {column}。</translation>
    </message>
    <message>
      <source>A formula cannot hold {text}.</source>
      <translation>公式中不能有 {text}。</translation>
    </message>
    <message>
      <source>Type a formula, such as x^2 + 3y^2.</source>
      <translation>请输入公式，例如 x^2 + 3y^2。</translation>
    </message>
    <message>
      <source>This bracket was never opened.</source>
      <translation>这个括号缺少对应的左括号。</translation>
    </message>
    <message>
      <source>{text} was not expected here.</source>
      <translation>此处不应出现 {text}。</translation>
    </message>
    <message>
      <source>A comma only parts the arguments of min or max. Write decimals with a point.</source>
      <translation>逗号只用于分隔 min 或 max 的自变量。小数请用小数点。</translation>
    </message>
    <message>
      <source>This part of the formula is too large to compute.</source>
      <translation>公式的这一部分太大，无法计算。</translation>
    </message>
    <message>
      <source>This part of the formula has no value.</source>
      <translation>公式的这一部分没有定义。</translation>
    </message>
    <message>
      <source>A sign such as * or + is missing before {text}.</source>
      <translation>{text} 前面缺少 * 或 + 之类的运算符。</translation>
    </message>
    <message>
      <source>The formula is nested deeper than the limit of {limit}.</source>
      <translation>公式的嵌套超过了 {limit} 层的上限。</translation>
    </message>
    <message>
      <source>The formula ends too soon.</source>
      <translation>公式还没有写完。</translation>
    </message>
    <message>
      <source>This bracket is never closed.</source>
      <translation>这个括号没有闭合。</translation>
    </message>
    <message>
      <source>There is no function {name}. There are: {known}.</source>
      <translation>没有名为 {name} 的函数。可用的函数：{known}。</translation>
    </message>
    <message>
      <source>{name} needs brackets, as in {name}(x).</source>
      <translation>{name} 需要括号，例如 {name}(x)。</translation>
    </message>
    <message>
      <source>{name} needs two arguments or more, as in {name}(x, y).</source>
      <translation>{name} 需要至少两个自变量，例如 {name}(x, y)。</translation>
    </message>
    <message>
      <source>, </source>
      <translation>、</translation>
    </message>
    <message>
      <source>A window can only be opened from the main thread. Call show() there; fit() works on any.</source>
      <translation>只能从主线程打开窗口。请在主线程中调用 show()；fit() 可在任何线程中使用。</translation>
    </message>
    <message>
      <source>Give show() either X and y, or a result.</source>
      <translation>请给 show() 传入 X 和 y，或者传入一个结果。</translation>
    </message>
    <message>
      <source>Read Another Way</source>
      <translation>更改读取方式</translation>
    </message>
    <message>
      <source>Change {setting}</source>
      <translation>更改{setting}</translation>
    </message>
    <message>
      <source>Changing the model…</source>
      <translation>正在更改模型…</translation>
    </message>
    <message>
      <source>At most {limit} runs can be compared. Remove one first.</source>
      <translation>最多只能比较 {limit} 次运行。请先移除一个。</translation>
    </message>
    <message>
      <source>Pin Run</source>
      <translation>固定运行</translation>
    </message>
    <message>
      <source>Remove Run</source>
      <translation>移除运行</translation>
    </message>
    <message>
      <source>Remove Pinned Runs</source>
      <translation>移除固定的运行</translation>
    </message>
    <message>
      <source>Hide Run</source>
      <translation>隐藏运行</translation>
    </message>
    <message>
      <source>Show Run</source>
      <translation>显示运行</translation>
    </message>
    <message>
      <source>Make Current</source>
      <translation>设为当前</translation>
    </message>
    <message>
      <source>Check My Loop</source>
      <translation>检查我的循环</translation>
    </message>
    <message>
      <source>Remove My Loop</source>
      <translation>移除我的循环</translation>
    </message>
    <message>
      <source>Go to Scene</source>
      <translation>转到场景</translation>
    </message>
    <message>
      <source>Back to the Best Try</source>
      <translation>回到最好的一次尝试</translation>
    </message>
    <message>
      <source>Show the Solution</source>
      <translation>演示参考解</translation>
    </message>
    <message>
      <source>In this exercise the rate is yours to find, so Auto is off.</source>
      <translation>本练习要求自己找出学习率，不能使用“自动”。</translation>
    </message>
    <message>
      <source>In this exercise you may change only: {settings}.</source>
      <translation>本练习只能调整：{settings}。</translation>
    </message>
    <message>
      <source>Change Formula</source>
      <translation>更改公式</translation>
    </message>
    <message>
      <source>Use a Linear Model</source>
      <translation>改用线性模型</translation>
    </message>
    <message>
      <source>Use a Curve</source>
      <translation>改用曲线</translation>
    </message>
    <message>
      <source>A curve needs a column of numbers besides the target, with a name that has a letter in it.</source>
      <translation>除目标外，曲线还需要一个数值列，且列名中要含有字母。</translation>
    </message>
    <message>
      <source>The solver failed: {error}. Your work is intact.</source>
      <translation>求解失败：{error}。你的工作未受影响。</translation>
    </message>
    <message>
      <source>Reset</source>
      <translation>重置</translation>
    </message>
    <message>
      <source>The boundary starts wrong on purpose, so you can watch it turn. For θ = 0, set Start to Zero.</source>
      <translation>初始的决策边界有意设得不准，便于观察它如何转动。若要从 θ = 0 开始，请将“起点”设为“零”。</translation>
    </message>
    <message>
      <source>Scene {n}</source>
      <translation>场景 {n}</translation>
    </message>
    <message>
      <source>Add Scene</source>
      <translation>添加场景</translation>
    </message>
    <message>
      <source>Update Scene</source>
      <translation>更新场景</translation>
    </message>
    <message>
      <source>Edit Scene Text</source>
      <translation>编辑场景文字</translation>
    </message>
    <message>
      <source>Remove Scene</source>
      <translation>删除场景</translation>
    </message>
    <message>
      <source>Move Scene</source>
      <translation>移动场景</translation>
    </message>
    <message>
      <source>The features are the columns that the formula names. Change the formula first.</source>
      <translation>特征就是公式中用到的列。请先更改公式。</translation>
    </message>
    <message>
      <source>{name} is the target. Make another column the target first.</source>
      <translation>{name} 是目标列。请先将另一列设为目标。</translation>
    </message>
    <message>
      <source>In this exercise the rate is to be found, so the solution must give a number for it.</source>
      <translation>本练习要求找出学习率，参考解须给出具体数值。</translation>
    </message>
    <message>
      <source>The current settings also change: {settings}.</source>
      <translation>当前设置还改动了：{settings}。</translation>
    </message>
    <message>
      <source>A solution can leave rows out, but cannot change cells.</source>
      <translation>参考解可以排除样本，但不能修改单元格。</translation>
    </message>
    <message>
      <source>The solution takes too long to check. Play it to its end first.</source>
      <translation>检验参考解耗时太长，请先把它播放到结束。</translation>
    </message>
    <message>
      <source>The current settings do not meet the goal: {result}.</source>
      <translation>当前设置未达到目标：{result}。</translation>
    </message>
    <message>
      <source>As in a textbook loop</source>
      <translation>采用教材中的基本设置</translation>
    </message>
    <message>
      <source>{scene} (edited)</source>
      <translation>{scene}（已修改）</translation>
    </message>
    <message>
      <source>Something went wrong, but your work is intact. {error}. Details are in {log}.</source>
      <translation>出错了，但你的工作未受影响。{error}。详情见 {log}。</translation>
    </message>
    <message>
      <source>Untitled</source>
      <translation>未命名</translation>
    </message>
    <message>
      <source>Wrong</source>
      <translation>错误</translation>
    </message>
    <message>
      <source>Right</source>
      <translation>正确</translation>
    </message>
    <message>
      <source>Compare with a Correct Loop</source>
      <translation>与正确的循环比较</translation>
    </message>
    <message>
      <source>Details…</source>
      <translation>详情…</translation>
    </message>
    <message>
      <source>Your loop is not drawn. {reason}</source>
      <translation>未绘制你的循环。{reason}</translation>
    </message>
    <message>
      <source>Paste θ, costs or both, or drop a file. For example:</source>
      <translation>粘贴 θ、损失或两者，也可以拖入文件。例如：</translation>
    </message>
    <message>
      <source>What your loop printed</source>
      <translation>你的循环的输出</translation>
    </message>
    <message>
      <source>optional</source>
      <translation>可选</translation>
    </message>
    <message>
      <source>Your rate α</source>
      <translation>你的学习率 α</translation>
    </message>
    <message>
      <source>Without it the rate is inferred, and a missing 1/m cannot be seen</source>
      <translation>留空则自动推断，但这样无法发现漏写 1/m 的错误</translation>
    </message>
    <message>
      <source>Your start θ</source>
      <translation>你的起点 θ</translation>
    </message>
    <message>
      <source>One number for each θ, if your loop did not start at zero</source>
      <translation>如果你的循环不是从零开始，请为每个 θ 给出一个数</translation>
    </message>
    <message>
      <source>Choose a File…</source>
      <translation>选择文件…</translation>
    </message>
    <message>
      <source>Check</source>
      <translation>检查</translation>
    </message>
    <message>
      <source>Set gdstudio to a correct loop with your convention, rate and start</source>
      <translation>按你的约定、学习率和起点，在 gdstudio 中运行正确的循环</translation>
    </message>
    <message>
      <source>Take it off the plots and out of the session</source>
      <translation>将它从图和会话中移除</translation>
    </message>
    <message>
      <source>Close</source>
      <translation>关闭</translation>
    </message>
    <message>
      <source>What was understood</source>
      <translation>识别出的内容</translation>
    </message>
    <message>
      <source>{n:record|records}</source>
      <translation>{n} 条记录</translation>
    </message>
    <message>
      <source>Checking…</source>
      <translation>正在检查…</translation>
    </message>
    <message>
      <source>Your numbers are compared with loops on the open table. None of your code is run.</source>
      <translation>将你的输出与各种写法在当前表格上的结果比对。不会运行你的代码。</translation>
    </message>
    <message>
      <source>iteration</source>
      <translation>迭代次数</translation>
    </message>
    <message>
      <source>cost</source>
      <translation>损失</translation>
    </message>
    <message>
      <source>Pause</source>
      <translation>暂停</translation>
    </message>
    <message>
      <source>Play</source>
      <translation>播放</translation>
    </message>
    <message>
      <source>Undo {what}</source>
      <translation>撤销{what}</translation>
    </message>
    <message>
      <source>Redo {what}</source>
      <translation>重做{what}</translation>
    </message>
    <message>
      <source>Figure…</source>
      <translation>图片…</translation>
    </message>
    <message>
      <source>Animation…</source>
      <translation>动画…</translation>
    </message>
    <message>
      <source>History…</source>
      <translation>迭代记录…</translation>
    </message>
    <message>
      <source>Table with Predictions…</source>
      <translation>含预测值的表格…</translation>
    </message>
    <message>
      <source>NumPy Script…</source>
      <translation>NumPy 脚本…</translation>
    </message>
    <message>
      <source>Handout…</source>
      <translation>讲义…</translation>
    </message>
    <message>
      <source>Handout with Answers…</source>
      <translation>讲义（含答案）…</translation>
    </message>
    <message>
      <source>Student's Copy…</source>
      <translation>学生版…</translation>
    </message>
    <message>
      <source>&amp;File</source>
      <translation>文件(&amp;F)</translation>
    </message>
    <message>
      <source>New</source>
      <translation>新建</translation>
    </message>
    <message>
      <source>New Sketch of Two Classes</source>
      <translation>新建二分类手绘数据</translation>
    </message>
    <message>
      <source>New Landscape</source>
      <translation>新建地形</translation>
    </message>
    <message>
      <source>Open…</source>
      <translation>打开…</translation>
    </message>
    <message>
      <source>Recent Files</source>
      <translation>最近的文件</translation>
    </message>
    <message>
      <source>Reading Options…</source>
      <translation>读取选项…</translation>
    </message>
    <message>
      <source>Generate Data…</source>
      <translation>生成数据…</translation>
    </message>
    <message>
      <source>Save</source>
      <translation>保存</translation>
    </message>
    <message>
      <source>Save As…</source>
      <translation>另存为…</translation>
    </message>
    <message>
      <source>Export</source>
      <translation>导出</translation>
    </message>
    <message>
      <source>Quit</source>
      <translation>退出</translation>
    </message>
    <message>
      <source>Cut</source>
      <translation>剪切</translation>
    </message>
    <message>
      <source>Copy</source>
      <translation>复制</translation>
    </message>
    <message>
      <source>Paste</source>
      <translation>粘贴</translation>
    </message>
    <message>
      <source>Paste as New Table</source>
      <translation>粘贴为新表格</translation>
    </message>
    <message>
      <source>Clear Cells</source>
      <translation>清空单元格</translation>
    </message>
    <message>
      <source>Insert Rows</source>
      <translation>插入行</translation>
    </message>
    <message>
      <source>Remove Rows</source>
      <translation>删除行</translation>
    </message>
    <message>
      <source>Leave Out or Take Back Rows</source>
      <translation>排除或恢复行</translation>
    </message>
    <message>
      <source>Use as Target</source>
      <translation>用作目标</translation>
    </message>
    <message>
      <source>Use as Feature</source>
      <translation>用作特征</translation>
    </message>
    <message>
      <source>Do Not Use</source>
      <translation>不使用</translation>
    </message>
    <message>
      <source>Rename Column</source>
      <translation>重命名列</translation>
    </message>
    <message>
      <source>Insert Column</source>
      <translation>插入列</translation>
    </message>
    <message>
      <source>Remove Columns</source>
      <translation>删除列</translation>
    </message>
    <message>
      <source>&amp;Edit</source>
      <translation>编辑(&amp;E)</translation>
    </message>
    <message>
      <source>Undo</source>
      <translation>撤销</translation>
    </message>
    <message>
      <source>Redo</source>
      <translation>重做</translation>
    </message>
    <message>
      <source>Copy Image</source>
      <translation>复制图像</translation>
    </message>
    <message>
      <source>&amp;Run</source>
      <translation>运行(&amp;R)</translation>
    </message>
    <message>
      <source>Step</source>
      <translation>单步</translation>
    </message>
    <message>
      <source>Step Back</source>
      <translation>后退一步</translation>
    </message>
    <message>
      <source>Go to the End</source>
      <translation>跳到结尾</translation>
    </message>
    <message>
      <source>Raise the Rate</source>
      <translation>提高学习率</translation>
    </message>
    <message>
      <source>Lower the Rate</source>
      <translation>降低学习率</translation>
    </message>
    <message>
      <source>Next Method</source>
      <translation>下一种方法</translation>
    </message>
    <message>
      <source>Take the Advice</source>
      <translation>采纳建议</translation>
    </message>
    <message>
      <source>Pin This Run</source>
      <translation>固定本次运行</translation>
    </message>
    <message>
      <source>Compare</source>
      <translation>比较</translation>
    </message>
    <message>
      <source>Rate Sweep</source>
      <translation>学习率扫描</translation>
    </message>
    <message>
      <source>Predict New Rows…</source>
      <translation>预测新样本…</translation>
    </message>
    <message>
      <source>Check My Loop…</source>
      <translation>检查我的循环…</translation>
    </message>
    <message>
      <source>{n:View|Views}</source>
      <translation>{n} 个视图</translation>
    </message>
    <message>
      <source>As the System</source>
      <translation>跟随系统</translation>
    </message>
    <message>
      <source>Light</source>
      <translation>浅色</translation>
    </message>
    <message>
      <source>Dark</source>
      <translation>深色</translation>
    </message>
    <message>
      <source>&amp;View</source>
      <translation>视图(&amp;V)</translation>
    </message>
    <message>
      <source>Projector Mode</source>
      <translation>投影模式</translation>
    </message>
    <message>
      <source>Projector Display</source>
      <translation>投影屏幕</translation>
    </message>
    <message>
      <source>Layout</source>
      <translation>布局</translation>
    </message>
    <message>
      <source>Swap the Last View</source>
      <translation>切换最后一个视图</translation>
    </message>
    <message>
      <source>Formulas</source>
      <translation>公式</translation>
    </message>
    <message>
      <source>Hide the Answer Until the End</source>
      <translation>结束前隐藏答案</translation>
    </message>
    <message>
      <source>Panels</source>
      <translation>面板</translation>
    </message>
    <message>
      <source>Theme</source>
      <translation>主题</translation>
    </message>
    <message>
      <source>Language</source>
      <translation>语言</translation>
    </message>
    <message>
      <source>&amp;Scenes</source>
      <translation>场景(&amp;S)</translation>
    </message>
    <message>
      <source>Play, or Next Scene</source>
      <translation>播放或下一场景</translation>
    </message>
    <message>
      <source>Previous Scene</source>
      <translation>上一场景</translation>
    </message>
    <message>
      <source>Skip to the Next Scene</source>
      <translation>跳到下一场景</translation>
    </message>
    <message>
      <source>First Scene</source>
      <translation>第一个场景</translation>
    </message>
    <message>
      <source>Overview</source>
      <translation>场景总览</translation>
    </message>
    <message>
      <source>Back to My Work</source>
      <translation>返回我的工作</translation>
    </message>
    <message>
      <source>Add Text Scene</source>
      <translation>添加文字场景</translation>
    </message>
    <message>
      <source>Exercise…</source>
      <translation>练习…</translation>
    </message>
    <message>
      <source>Move Scene Up</source>
      <translation>上移场景</translation>
    </message>
    <message>
      <source>Move Scene Down</source>
      <translation>下移场景</translation>
    </message>
    <message>
      <source>Manual</source>
      <translation>手册</translation>
    </message>
    <message>
      <source>Why Don't My Numbers Match?</source>
      <translation>为什么我的结果对不上？</translation>
    </message>
    <message>
      <source>Keys</source>
      <translation>快捷键</translation>
    </message>
    <message>
      <source>About gdstudio</source>
      <translation>关于 gdstudio</translation>
    </message>
    <message>
      <source>E&amp;xamples</source>
      <translation>示例(&amp;X)</translation>
    </message>
    <message>
      <source>Landscapes</source>
      <translation>地形</translation>
    </message>
    <message>
      <source>Lessons</source>
      <translation>课程</translation>
    </message>
    <message>
      <source>&amp;Help</source>
      <translation>帮助(&amp;H)</translation>
    </message>
    <message>
      <source>Larger Type</source>
      <translation>放大文字</translation>
    </message>
    <message>
      <source>Smaller Type</source>
      <translation>缩小文字</translation>
    </message>
    <message>
      <source>Blank the Screen</source>
      <translation>黑屏</translation>
    </message>
    <message>
      <source>Settings</source>
      <translation>设置</translation>
    </message>
    <message>
      <source>Views</source>
      <translation>视图</translation>
    </message>
    <message>
      <source>Pointer</source>
      <translation>激光笔</translation>
    </message>
    <message>
      <source>Pen</source>
      <translation>画笔</translation>
    </message>
    <message>
      <source>Erase the Ink</source>
      <translation>擦除墨迹</translation>
    </message>
    <message>
      <source>Take Back the Last Stroke</source>
      <translation>撤销上一笔</translation>
    </message>
    <message>
      <source>Light or Dark</source>
      <translation>浅色或深色</translation>
    </message>
    <message>
      <source>Close, or Leave</source>
      <translation>关闭或退出</translation>
    </message>
    <message>
      <source>No window can be opened ({cause}). fit() needs no display.</source>
      <translation>无法打开窗口（{cause}）。fit() 不需要显示器。</translation>
    </message>
    <message>
      <source>There is no display to open a window on. `gdstudio fit FILE` needs none.</source>
      <translation>没有可用于打开窗口的显示器。`gdstudio fit FILE` 不需要显示器。</translation>
    </message>
    <message>
      <source>Cell</source>
      <translation>单元格</translation>
    </message>
    <message>
      <source>The picture follows as you type</source>
      <translation>图像会随输入实时更新</translation>
    </message>
    <message>
      <source>Back to linear</source>
      <translation>返回线性模型</translation>
    </message>
    <message>
      <source>Put the formula away, and fit a linear model</source>
      <translation>不再使用公式，改为拟合线性模型</translation>
    </message>
    <message>
      <source>Landscape J</source>
      <translation>地形 J</translation>
    </message>
    <message>
      <source>Curve h</source>
      <translation>曲线 h</translation>
    </message>
    <message>
      <source>Use any letters, + − * / ^, pi, and sin, exp, log, sqrt, abs, max…</source>
      <translation>可用任意字母、+ − * / ^、pi，以及 sin、exp、log、sqrt、abs、max…</translation>
    </message>
    <message>
      <source>Columns go by their names. Any other letter is a parameter.</source>
      <translation>用列名表示各列，其他字母都是参数。</translation>
    </message>
    <message>
      <source>The functions are: {known}.</source>
      <translation>可用的函数：{known}。</translation>
    </message>
    <message>
      <source>target</source>
      <translation>目标</translation>
    </message>
    <message>
      <source>feature</source>
      <translation>特征</translation>
    </message>
    <message>
      <source>unused</source>
      <translation>未使用</translation>
    </message>
    <message>
      <source>This row is left out of the fit.</source>
      <translation>此行不参与拟合。</translation>
    </message>
    <message>
      <source>Edit Cell</source>
      <translation>编辑单元格</translation>
    </message>
    <message>
      <source>Type here to add a row.</source>
      <translation>在此输入以添加一行。</translation>
    </message>
    <message>
      <source>{n:row|rows}, {skipped} skipped</source>
      <translation>{n} 行，跳过 {skipped} 行</translation>
    </message>
    <message>
      <source>{n:row|rows}</source>
      <translation>{n} 行</translation>
    </message>
    <message>
      <source>Copying…</source>
      <translation>正在复制…</translation>
    </message>
    <message>
      <source>Pasting…</source>
      <translation>正在粘贴…</translation>
    </message>
    <message>
      <source>Select the rows to remove first.</source>
      <translation>请先选择要删除的行。</translation>
    </message>
    <message>
      <source>Leave Out of the Fit</source>
      <translation>从拟合中排除</translation>
    </message>
    <message>
      <source>Take Back into the Fit</source>
      <translation>恢复参与拟合</translation>
    </message>
    <message>
      <source>Select the columns to remove first.</source>
      <translation>请先选择要删除的列。</translation>
    </message>
    <message>
      <source>Column name</source>
      <translation>列名</translation>
    </message>
    <message>
      <source>Region</source>
      <translation>范围</translation>
    </message>
    <message>
      <source>The range that is shown, such as -2, 2</source>
      <translation>显示的范围，例如 -2, 2</translation>
    </message>
    <message>
      <source>A range is two numbers, the lower one first, such as -2, 2.</source>
      <translation>范围是两个数，较小的在前，例如 -2, 2。</translation>
    </message>
    <message>
      <source>There is no run to export yet.</source>
      <translation>还没有可导出的运行。</translation>
    </message>
    <message>
      <source>Exporting…</source>
      <translation>正在导出…</translation>
    </message>
    <message>
      <source>Exported as {name}.</source>
      <translation>已导出为 {name}。</translation>
    </message>
    <message>
      <source>Export History</source>
      <translation>导出迭代记录</translation>
    </message>
    <message>
      <source>Export Predictions</source>
      <translation>导出预测值</translation>
    </message>
    <message>
      <source>Export NumPy Script</source>
      <translation>导出 NumPy 脚本</translation>
    </message>
    <message>
      <source>Export Figure</source>
      <translation>导出图片</translation>
    </message>
    <message>
      <source>Export Animation</source>
      <translation>导出动画</translation>
    </message>
    <message>
      <source>Drawing the animation…</source>
      <translation>正在绘制动画…</translation>
    </message>
    <message>
      <source>Export Handout</source>
      <translation>导出讲义</translation>
    </message>
    <message>
      <source>Drawing the handout…</source>
      <translation>正在生成讲义…</translation>
    </message>
    <message>
      <source>Export Student's Copy</source>
      <translation>导出学生版</translation>
    </message>
    <message>
      <source>Session</source>
      <translation>会话</translation>
    </message>
    <message>
      <source>The image is on the clipboard.</source>
      <translation>图像已复制到剪贴板。</translation>
    </message>
    <message>
      <source>Another export is still being drawn. Wait for it, or cancel it.</source>
      <translation>另一项导出尚未完成。请等它完成，或先取消。</translation>
    </message>
    <message>
      <source>This formula has nothing to show in {views}. Choose from: {known}.</source>
      <translation>此公式在 {views} 中没有可显示的内容。可选：{known}。</translation>
    </message>
    <message>
      <source>A figure's name must end in .png, .svg or .pdf, unlike {name}.</source>
      <translation>图片的文件名必须以 .png、.svg 或 .pdf 结尾，{name} 不符合。</translation>
    </message>
    <message>
      <source>A figure's name must end in .png, .svg, .pdf or .gif, unlike {name}.</source>
      <translation>图片的文件名必须以 .png、.svg、.pdf 或 .gif 结尾，{name} 不符合。</translation>
    </message>
    <message>
      <source>Preview</source>
      <translation>预览</translation>
    </message>
    <message>
      <source>Moment</source>
      <translation>时刻</translation>
    </message>
    <message>
      <source>Look through the animation</source>
      <translation>逐帧查看动画</translation>
    </message>
    <message>
      <source>Export…</source>
      <translation>导出…</translation>
    </message>
    <message>
      <source>Verdict and equation</source>
      <translation>结论与方程</translation>
    </message>
    <message>
      <source>Your own words</source>
      <translation>自定义文字</translation>
    </message>
    <message>
      <source>None</source>
      <translation>无</translation>
    </message>
    <message>
      <source>The scene's caption</source>
      <translation>场景的说明</translation>
    </message>
    <message>
      <source>Slide, 16:9</source>
      <translation>幻灯片，16:9</translation>
    </message>
    <message>
      <source>Report, full width</source>
      <translation>报告，通栏</translation>
    </message>
    <message>
      <source>Report, one column</source>
      <translation>报告，单栏</translation>
    </message>
    <message>
      <source>Custom</source>
      <translation>自定义</translation>
    </message>
    <message>
      <source>Title</source>
      <translation>标题</translation>
    </message>
    <message>
      <source>Type a title</source>
      <translation>输入标题</translation>
    </message>
    <message>
      <source>Width</source>
      <translation>宽度</translation>
    </message>
    <message>
      <source>Height</source>
      <translation>高度</translation>
    </message>
    <message>
      <source>Type size</source>
      <translation>字号</translation>
    </message>
    <message>
      <source>Size</source>
      <translation>尺寸</translation>
    </message>
    <message>
      <source>cm</source>
      <translation>厘米</translation>
    </message>
    <message>
      <source>points</source>
      <translation>磅</translation>
    </message>
    <message>
      <source>Colors</source>
      <translation>配色</translation>
    </message>
    <message>
      <source>Views, up to {most}</source>
      <translation>视图（最多 {most} 个）</translation>
    </message>
    <message>
      <source>Tick at least one view.</source>
      <translation>请至少勾选一个视图。</translation>
    </message>
    <message>
      <source>The width and the height must be numbers, in cm.</source>
      <translation>宽度和高度必须是数字，单位为厘米。</translation>
    </message>
    <message>
      <source>The sweep is still running.</source>
      <translation>学习率扫描尚未完成。</translation>
    </message>
    <message>
      <source>auto: {points}</source>
      <translation>自动：{points}</translation>
    </message>
    <message>
      <source>A GIF of {width:d} × {height:d} pixels.</source>
      <translation>GIF 为 {width:d} × {height:d} 像素。</translation>
    </message>
    <message>
      <source>SVG and PDF are shapes and text. A PNG has {width:d} × {height:d} pixels, at {dpi:d} dpi.</source>
      <translation>SVG 和 PDF 是矢量图。PNG 为 {width:d} × {height:d} 像素，{dpi:d} dpi。</translation>
    </message>
    <message>
      <source>numbers such as {example}</source>
      <translation>数值，例如 {example}</translation>
    </message>
    <message>
      <source>Generate Data</source>
      <translation>生成数据</translation>
    </message>
    <message>
      <source>A number</source>
      <translation>数值</translation>
    </message>
    <message>
      <source>Two classes</source>
      <translation>两个类别</translation>
    </message>
    <message>
      <source>A number for linear regression, or 0 and 1 for logistic regression</source>
      <translation>数值用于线性回归，0 和 1 用于逻辑回归</translation>
    </message>
    <message>
      <source>Rows</source>
      <translation>样本数</translation>
    </message>
    <message>
      <source>How many rows to make</source>
      <translation>要生成的样本个数</translation>
    </message>
    <message>
      <source>True coefficients</source>
      <translation>真实系数</translation>
    </message>
    <message>
      <source>The intercept, and a slope for each feature</source>
      <translation>截距，以及每个特征的斜率</translation>
    </message>
    <message>
      <source>Range of x</source>
      <translation>x 的范围</translation>
    </message>
    <message>
      <source>Each x is drawn evenly between these two</source>
      <translation>每个 x 在这两个数之间均匀抽取</translation>
    </message>
    <message>
      <source>The standard deviation of the noise in y</source>
      <translation>y 中噪声的标准差</translation>
    </message>
    <message>
      <source>The same seed gives the same data</source>
      <translation>相同的种子生成相同的数据</translation>
    </message>
    <message>
      <source>y = 1 where c₀ + c₁x₁ + c₂x₂ + … + noise &gt; 0</source>
      <translation>当 c₀ + c₁x₁ + c₂x₂ + … + 噪声 &gt; 0 时 y = 1</translation>
    </message>
    <message>
      <source>How much the classes overlap. At 1, a fit finds the true coefficients.</source>
      <translation>两类的重叠程度。取 1 时，拟合结果接近真实系数。</translation>
    </message>
    <message>
      <source>y = c₀ + c₁x₁ + c₂x₂ + … + noise</source>
      <translation>y = c₀ + c₁x₁ + c₂x₂ + … + 噪声</translation>
    </message>
    <message>
      <source>A handout's name must end in .pdf, unlike {name}.</source>
      <translation>讲义的文件名须以 .pdf 结尾，而 {name} 不是。</translation>
    </message>
    <message>
      <source>rows left out: {rows}</source>
      <translation>排除第 {rows} 行</translation>
    </message>
    <message>
      <source>{setting} = {values}</source>
      <translation>{setting} = {values}</translation>
    </message>
    <message>
      <source>A solution: {changes}</source>
      <translation>参考解法：{changes}</translation>
    </message>
    <message>
      <source>With answers</source>
      <translation>含答案</translation>
    </message>
    <message>
      <source>Answer</source>
      <translation>答案</translation>
    </message>
    <message>
      <source>{goal}. You may change: {settings}.</source>
      <translation>{goal}。可以调整：{settings}。</translation>
    </message>
    <message>
      <source>Exercise</source>
      <translation>练习</translation>
    </message>
    <message>
      <source>This scene cannot be run.</source>
      <translation>此场景无法运行。</translation>
    </message>
    <message>
      <source>{formula}   at   {place}</source>
      <translation>{formula}   位于   {place}</translation>
    </message>
    <message>
      <source>iteration {k}</source>
      <translation>第 {k} 次迭代</translation>
    </message>
    <message>
      <source>Study Hours and Marks</source>
      <translation>学习时长与成绩</translation>
    </message>
    <message>
      <source>One Parameter: y = θx</source>
      <translation>单个参数：y = θx</translation>
    </message>
    <message>
      <source>Four Rows, Batch</source>
      <translation>四个样本：批量梯度下降</translation>
    </message>
    <message>
      <source>Four Rows, Stochastic</source>
      <translation>四个样本：随机梯度下降</translation>
    </message>
    <message>
      <source>A Line of 2,000 Points</source>
      <translation>直线拟合：2,000 个样本</translation>
    </message>
    <message>
      <source>Flats: a Long Valley</source>
      <translation>公寓租金：狭长的山谷</translation>
    </message>
    <message>
      <source>A Curve, with Test Rows</source>
      <translation>带测试集的曲线</translation>
    </message>
    <message>
      <source>Bike Hire: Eleven Features</source>
      <translation>单车租赁：十一个特征</translation>
    </message>
    <message>
      <source>Pass or Fail: Two Classes</source>
      <translation>及格与否：二分类</translation>
    </message>
    <message>
      <source>A Ring: a Curved Boundary</source>
      <translation>圆环：弯曲的决策边界</translation>
    </message>
    <message>
      <source>Lasso: Three Features That Matter</source>
      <translation>Lasso：三个有用的特征</translation>
    </message>
    <message>
      <source>Exponential Decay: a Typed Curve</source>
      <translation>指数衰减：自定义曲线</translation>
    </message>
    <message>
      <source>A Sine Wave: the Start Decides</source>
      <translation>正弦波：起点决定结果</translation>
    </message>
    <message>
      <source>A Network of Two Units</source>
      <translation>两个隐藏单元的神经网络</translation>
    </message>
    <message>
      <source>One Parameter and Its Parabola</source>
      <translation>单个参数与抛物线</translation>
    </message>
    <message>
      <source>One Step by Hand</source>
      <translation>手算一步</translation>
    </message>
    <message>
      <source>The Learning Rate</source>
      <translation>学习率</translation>
    </message>
    <message>
      <source>Two Parameters and the Contours</source>
      <translation>两个参数与等高线</translation>
    </message>
    <message>
      <source>Why Standardize</source>
      <translation>为什么要标准化</translation>
    </message>
    <message>
      <source>Batch against Stochastic</source>
      <translation>批量梯度下降与随机梯度下降</translation>
    </message>
    <message>
      <source>When to Stop</source>
      <translation>何时停止</translation>
    </message>
    <message>
      <source>Momentum and Adam</source>
      <translation>动量法与 Adam</translation>
    </message>
    <message>
      <source>Outliers</source>
      <translation>离群点</translation>
    </message>
    <message>
      <source>Overfitting and Ridge</source>
      <translation>过拟合与岭回归</translation>
    </message>
    <message>
      <source>Logistic Regression</source>
      <translation>逻辑回归</translation>
    </message>
    <message>
      <source>Local Minima and the Start</source>
      <translation>局部极小值与起点</translation>
    </message>
    <message>
      <source>Saddles and Plateaus</source>
      <translation>鞍点与平坦区</translation>
    </message>
    <message>
      <source>Newton and Line Search</source>
      <translation>牛顿法与线搜索</translation>
    </message>
    <message>
      <source>Robust Losses and Lasso</source>
      <translation>稳健损失与 Lasso</translation>
    </message>
    <message>
      <source>Bowl</source>
      <translation>碗形曲面</translation>
    </message>
    <message>
      <source>Double Well</source>
      <translation>双势阱</translation>
    </message>
    <message>
      <source>Ravine</source>
      <translation>峡谷</translation>
    </message>
    <message>
      <source>Rosenbrock</source>
      <translation>Rosenbrock</translation>
    </message>
    <message>
      <source>Himmelblau</source>
      <translation>Himmelblau</translation>
    </message>
    <message>
      <source>Beale</source>
      <translation>Beale</translation>
    </message>
    <message>
      <source>Saddle</source>
      <translation>鞍点</translation>
    </message>
    <message>
      <source>Plateau</source>
      <translation>平坦区</translation>
    </message>
    <message>
      <source>Cliff</source>
      <translation>悬崖</translation>
    </message>
    <message>
      <source>Rastrigin</source>
      <translation>Rastrigin</translation>
    </message>
    <message>
      <source>Noisy Escape</source>
      <translation>噪声逃逸</translation>
    </message>
    <message>
      <source>Hilltop</source>
      <translation>山顶</translation>
    </message>
    <message>
      <source>Predict New Rows</source>
      <translation>预测新样本</translation>
    </message>
    <message>
      <source>New rows</source>
      <translation>新样本</translation>
    </message>
    <message>
      <source>Copy All</source>
      <translation>全部复制</translation>
    </message>
    <message>
      <source>Save…</source>
      <translation>保存…</translation>
    </message>
    <message>
      <source>Use the Final θ</source>
      <translation>使用最终的 θ</translation>
    </message>
    <message>
      <source>Clear</source>
      <translation>清空</translation>
    </message>
    <message>
      <source>There is no fit to predict with.</source>
      <translation>还没有拟合结果，无法预测。</translation>
    </message>
    <message>
      <source>Predicting…</source>
      <translation>正在预测…</translation>
    </message>
    <message>
      <source>Predicting {name} with the θ of iteration {k}</source>
      <translation>用第 {k} 次迭代的 θ 预测 {name}</translation>
    </message>
    <message>
      <source>No predictions</source>
      <translation>没有预测值</translation>
    </message>
    <message>
      <source>Type the rows, paste them or open a file. Columns are matched by name.</source>
      <translation>输入、粘贴新样本，或打开文件。各列按名称匹配。</translation>
    </message>
    <message>
      <source>Opening…</source>
      <translation>正在打开…</translation>
    </message>
    <message>
      <source>Copied.</source>
      <translation>已复制。</translation>
    </message>
    <message>
      <source>Generated Data</source>
      <translation>生成的数据</translation>
    </message>
    <message>
      <source>None yet</source>
      <translation>暂无</translation>
    </message>
    <message>
      <source>Pasted Table</source>
      <translation>粘贴的表格</translation>
    </message>
    <message>
      <source>Only a table that was opened from a file can be read another way.</source>
      <translation>只有从文件打开的表格才能换一种方式读取。</translation>
    </message>
    <message>
      <source>Recover</source>
      <translation>恢复</translation>
    </message>
    <message>
      <source>Discard</source>
      <translation>放弃</translation>
    </message>
    <message>
      <source>gdstudio did not close properly, and has kept your unsaved work from {time}.</source>
      <translation>gdstudio 上次未正常关闭，已保留你在 {time} 未保存的工作。</translation>
    </message>
    <message>
      <source>Add It</source>
      <translation>加入</translation>
    </message>
    <message>
      <source>Is this data for another scene of {name}?</source>
      <translation>这份数据要用于 {name} 的另一个场景吗？</translation>
    </message>
    <message>
      <source>Tables and sessions</source>
      <translation>表格和会话</translation>
    </message>
    <message>
      <source>All files</source>
      <translation>所有文件</translation>
    </message>
    <message>
      <source>Open</source>
      <translation>打开</translation>
    </message>
    <message>
      <source>The size must be one of {presets}, or a width and a height in cm such as 12x8, not '{text}'.</source>
      <translation>尺寸必须是 {presets} 之一，或以厘米计的宽和高（如 12x8），不能是“{text}”。</translation>
    </message>
    <message>
      <source>The type size must be a number of points, such as 9, not '{text}'.</source>
      <translation>字号必须是磅数（如 9），不能是“{text}”。</translation>
    </message>
    <message>
      <source>Choose up to {most} views from: {known}.</source>
      <translation>请从以下视图中最多选择 {most} 个：{known}。</translation>
    </message>
    <message>
      <source>A title can have up to {most} characters.</source>
      <translation>标题最多 {most} 个字符。</translation>
    </message>
    <message>
      <source>The width and the height must be from {least} to {most} cm.</source>
      <translation>宽度和高度必须在 {least} 到 {most} 厘米之间。</translation>
    </message>
    <message>
      <source>The type size must be from {least} to {most} points.</source>
      <translation>字号必须在 {least} 到 {most} 磅之间。</translation>
    </message>
    <message>
      <source>The figure is too small for {n:view|views}. Make it larger.</source>
      <translation>图太小，放不下 {n} 个视图。请增大尺寸。</translation>
    </message>
    <message>
      <source>Type of {points} points leaves no room for the views. Use {most} or less, or make the figure larger.</source>
      <translation>字号为 {points} 磅时放不下视图。请改用 {most} 磅或更小的字号，或增大尺寸。</translation>
    </message>
    <message>
      <source>How to read {name}</source>
      <translation>如何读取 {name}</translation>
    </message>
    <message>
      <source>Sheet</source>
      <translation>工作表</translation>
    </message>
    <message>
      <source>Table</source>
      <translation>表格</translation>
    </message>
    <message>
      <source>Encoding</source>
      <translation>编码</translation>
    </message>
    <message>
      <source>Separator</source>
      <translation>分隔符</translation>
    </message>
    <message>
      <source>Decimal mark</source>
      <translation>小数符号</translation>
    </message>
    <message>
      <source>Totals</source>
      <translation>合计行</translation>
    </message>
    <message>
      <source>Detect</source>
      <translation>自动检测</translation>
    </message>
    <message>
      <source>Header on line</source>
      <translation>表头所在行</translation>
    </message>
    <message>
      <source>The line that holds the column names; 0 if there is none</source>
      <translation>列名所在的行；没有则填 0</translation>
    </message>
    <message>
      <source>Preview:</source>
      <translation>预览：</translation>
    </message>
    <message>
      <source>All as one</source>
      <translation>全部合并</translation>
    </message>
    <message>
      <source>Replace It</source>
      <translation>替换</translation>
    </message>
    <message>
      <source>Use Another Name…</source>
      <translation>使用其他名称…</translation>
    </message>
    <message>
      <source>{name} is the file that is open. Export under another name.</source>
      <translation>{name} 是当前打开的文件。请换个名称导出。</translation>
    </message>
    <message>
      <source>Press Esc to leave projector mode first.</source>
      <translation>请先按 Esc 退出投影模式。</translation>
    </message>
    <message>
      <source>Save Session</source>
      <translation>保存会话</translation>
    </message>
    <message>
      <source>Another program or window has changed {name}. Saving over it would erase those changes.</source>
      <translation>{name} 已被其他程序或窗口更改。覆盖保存将丢失这些更改。</translation>
    </message>
    <message>
      <source>{warning} Nothing was saved. Press Esc to leave projector mode first.</source>
      <translation>{warning}未保存任何内容。请先按 Esc 退出投影模式。</translation>
    </message>
    <message>
      <source>Saved as {name}.</source>
      <translation>已保存为 {name}。</translation>
    </message>
    <message>
      <source>Saving…</source>
      <translation>正在保存…</translation>
    </message>
    <message>
      <source>Your work is still open.</source>
      <translation>当前内容仍保持打开。</translation>
    </message>
    <message>
      <source>There is unsaved work. Press Esc to leave projector mode first.</source>
      <translation>有未保存的工作。请先按 Esc 退出投影模式。</translation>
    </message>
    <message>
      <source>Save the changes to {name}?</source>
      <translation>是否保存对 {name} 的更改？</translation>
    </message>
    <message>
      <source>This program's Qt application is not a QApplication, so it can have no windows.</source>
      <translation>此程序的 Qt 应用不是 QApplication，因此不能有窗口。</translation>
    </message>
    <message>
      <source>This program's QApplication belongs to another thread, so no window can be opened here.</source>
      <translation>此程序的 QApplication 属于另一个线程，因此无法在这里打开窗口。</translation>
    </message>
    <message>
      <source>Presenter View on the Other Display</source>
      <translation>在另一块屏幕上显示演讲者视图</translation>
    </message>
    <message>
      <source>any number</source>
      <translation>不限</translation>
    </message>
    <message>
      <source>Keep the current settings as the solution</source>
      <translation>把当前设置存为参考解</translation>
    </message>
    <message>
      <source>Goal</source>
      <translation>目标</translation>
    </message>
    <message>
      <source>Value</source>
      <translation>数值</translation>
    </message>
    <message>
      <source>Within iterations</source>
      <translation>迭代次数上限</translation>
    </message>
    <message>
      <source>May be changed</source>
      <translation>允许调整</translation>
    </message>
    <message>
      <source>There is a solution already. {key} plays it if the goal is not met.</source>
      <translation>已有参考解。未达到目标时，按 {key} 即可演示。</translation>
    </message>
    <message>
      <source>It is checked against the goal, and the scene goes back to its own settings.</source>
      <translation>检验它能达到目标后，场景会恢复原来的设置。</translation>
    </message>
    <message>
      <source>To give a solution, change the settings until the goal is met, and come back here.</source>
      <translation>如需给出参考解，请先调整设置直到达到目标，再回到这里。</translation>
    </message>
    <message>
      <source>Remove the Goal</source>
      <translation>删除目标</translation>
    </message>
    <message>
      <source>Set the Goal</source>
      <translation>设定目标</translation>
    </message>
    <message>
      <source>The old solution does not fit this goal. Choose OK again to drop it.</source>
      <translation>原有的参考解不符合这个目标。再按一次“确定”将删除该参考解。</translation>
    </message>
    <message>
      <source>Not yet</source>
      <translation>尚未达成</translation>
    </message>
    <message>
      <source>Goal met</source>
      <translation>目标达成</translation>
    </message>
    <message>
      <source>Best: {result}</source>
      <translation>最好成绩：{result}</translation>
    </message>
    <message>
      <source>Best try</source>
      <translation>最好成绩</translation>
    </message>
    <message>
      <source>Change: {settings}</source>
      <translation>可调整：{settings}</translation>
    </message>
    <message>
      <source>Unlocked</source>
      <translation>已解锁</translation>
    </message>
    <message>
      <source>Bring back the settings of your best try</source>
      <translation>恢复成绩最好的那次设置</translation>
    </message>
    <message>
      <source>gdstudio – Projector</source>
      <translation>gdstudio – 投影</translation>
    </message>
    <message>
      <source>Go to scene {number}</source>
      <translation>转到场景 {number}</translation>
    </message>
    <message>
      <source>Arrows or a number, then Enter.  Esc closes.</source>
      <translation>用方向键或数字选择，回车确定，Esc 关闭</translation>
    </message>
    <message>
      <source>Next: {scene}</source>
      <translation>下一个：{scene}</translation>
    </message>
    <message>
      <source>Next scene</source>
      <translation>下一个场景</translation>
    </message>
    <message>
      <source>Presenter View</source>
      <translation>演讲者视图</translation>
    </message>
    <message>
      <source>My notes</source>
      <translation>备注</translation>
    </message>
    <message>
      <source>Answer: behind the blank screen</source>
      <translation>答案：已被黑屏遮住</translation>
    </message>
    <message>
      <source>Answer: the hall sees it</source>
      <translation>答案：听众已看到</translation>
    </message>
    <message>
      <source>Answer: only you see it</source>
      <translation>答案：仅你可见</translation>
    </message>
    <message>
      <source>This is the last scene</source>
      <translation>已是最后一个场景</translation>
    </message>
    <message>
      <source>The hall is blank</source>
      <translation>投影已黑屏</translation>
    </message>
    <message>
      <source>Caption</source>
      <translation>说明</translation>
    </message>
    <message>
      <source>Private</source>
      <translation>备注</translation>
    </message>
    <message>
      <source>Caption or question</source>
      <translation>说明或问题</translation>
    </message>
    <message>
      <source>Answer, shown at the end</source>
      <translation>答案，在结束时显示</translation>
    </message>
    <message>
      <source>Private notes, which only the presenter sees</source>
      <translation>备注，仅演讲者可见</translation>
    </message>
    <message>
      <source>$…$ is typeset: $\theta_0$</source>
      <translation>公式写在 $…$ 中：$\theta_0$</translation>
    </message>
    <message>
      <source>The title, then a line for each point. Start a line with - for a bullet.</source>
      <translation>第一行是标题，其后每行一个要点。以 - 开头的行带项目符号。</translation>
    </message>
    <message>
      <source>Answer, shown at a click</source>
      <translation>答案，按一下后显示</translation>
    </message>
    <message>
      <source>Scenes</source>
      <translation>场景</translation>
    </message>
    <message>
      <source>Click a scene to show it; double-click to rename it</source>
      <translation>单击显示场景，双击重命名</translation>
    </message>
    <message>
      <source>Changed. Update the scene, or click it to go back.</source>
      <translation>已有改动。可更新场景，或点击该场景以还原。</translation>
    </message>
    <message>
      <source>Text only</source>
      <translation>纯文字</translation>
    </message>
    <message>
      <source>Show the caption in place of the plots, for a title or a recap</source>
      <translation>只显示文字而不显示图，用作标题页或小结</translation>
    </message>
    <message>
      <source>Unlock</source>
      <translation>解锁</translation>
    </message>
    <message>
      <source>Change any setting of this exercise, and then choose Update Scene</source>
      <translation>解锁后可修改本练习的任何设置，改完请选择“更新场景”</translation>
    </message>
    <message>
      <source>Set a goal, and the settings that may be changed</source>
      <translation>设定目标和允许调整的设置</translation>
    </message>
    <message>
      <source>My Work</source>
      <translation>我的工作</translation>
    </message>
    <message>
      <source>It keeps your changes and is saved, but {key} passes it by</source>
      <translation>此项保留你的改动并随会话保存，但按 {key} 时会跳过</translation>
    </message>
    <message>
      <source>View {n}</source>
      <translation>视图 {n}</translation>
    </message>
    <message>
      <source>It is built on Qt and the other libraries below, each under its own licence.</source>
      <translation>本软件基于 Qt 及下列其他库构建，各库适用各自的许可证。</translation>
    </message>
    <message>
      <source>Libraries</source>
      <translation>库</translation>
    </message>
    <message>
      <source>Licence</source>
      <translation>许可证</translation>
    </message>
    <message>
      <source>Notes</source>
      <translation>提示</translation>
    </message>
    <message>
      <source>Skipped rows, and columns that do not help</source>
      <translation>被跳过的行，以及没有帮助的列</translation>
    </message>
    <message>
      <source>{key} shows the answer.</source>
      <translation>按 {key} 显示答案。</translation>
    </message>
    <message>
      <source>Ready. Press Play to start the descent.</source>
      <translation>准备就绪。按“播放”开始迭代。</translation>
    </message>
    <message>
      <source>{n:note|notes}</source>
      <translation>{n} 条提示</translation>
    </message>
    <message>
      <source>Cure</source>
      <translation>解决办法</translation>
    </message>
    <message>
      <source>Preparing the solver…</source>
      <translation>正在准备求解器…</translation>
    </message>
    <message>
      <source>Nothing to descend yet</source>
      <translation>还没有可优化的函数</translation>
    </message>
    <message>
      <source>Nothing to fit yet</source>
      <translation>还没有可拟合的数据</translation>
    </message>
    <message>
      <source>Finishing the run… iteration {k}</source>
      <translation>正在算完剩余的迭代… 已到第 {k} 次</translation>
    </message>
    <message>
      <source>{run}: {reason}</source>
      <translation>{run}：{reason}</translation>
    </message>
    <message>
      <source>{n:row is|rows are} skipped.</source>
      <translation>已跳过 {n} 行。</translation>
    </message>
    <message>
      <source>One click, which Undo takes back</source>
      <translation>一键应用，可以撤销</translation>
    </message>
    <message>
      <source>More</source>
      <translation>更多</translation>
    </message>
    <message>
      <source>The loss formula, optimizers, schedules and richer models</source>
      <translation>损失函数、优化器、学习率调度和更复杂的模型</translation>
    </message>
    <message>
      <source>Descent</source>
      <translation>梯度下降</translation>
    </message>
    <message>
      <source>Stop when</source>
      <translation>停止条件</translation>
    </message>
    <message>
      <source>Raw data, a zero start, a constant rate, rows in order and a fixed count: the numbers of your own code</source>
      <translation>使用原始数据，θ 初始化为零，学习率恒定，按顺序取样本，迭代次数固定：结果可与自己编写的程序对照</translation>
    </message>
    <message>
      <source>Type a formula</source>
      <translation>输入公式</translation>
    </message>
    <message>
      <source>Curve</source>
      <translation>曲线</translation>
    </message>
    <message>
      <source>Fit a formula of your own, such as a*exp(-b*x), in place of a line</source>
      <translation>用你自己的公式代替直线来拟合，例如 a*exp(-b*x)</translation>
    </message>
    <message>
      <source>Zero</source>
      <translation>零</translation>
    </message>
    <message>
      <source>Random</source>
      <translation>随机</translation>
    </message>
    <message>
      <source>Given</source>
      <translation>指定</translation>
    </message>
    <message>
      <source>g = ∇J + noise</source>
      <translation>g = ∇J + 噪声</translation>
    </message>
    <message>
      <source>auto: {value}</source>
      <translation>自动：{value}</translation>
    </message>
    <message>
      <source>Changed: {settings}</source>
      <translation>已更改：{settings}</translation>
    </message>
    <message>
      <source>{n:more term|more terms}</source>
      <translation>其余 {n} 项</translation>
    </message>
    <message>
      <source>{n:term|terms}</source>
      <translation>{n} 项</translation>
    </message>
    <message>
      <source>{n:column|columns}</source>
      <translation>{n} 列</translation>
    </message>
    <message>
      <source>gdstudio Manual</source>
      <translation>gdstudio 手册</translation>
    </message>
    <message>
      <source>Contents</source>
      <translation>目录</translation>
    </message>
    <message>
      <source>Drag to change the rate. The mark is the limit of stability.</source>
      <translation>拖动以改变学习率。标记处是稳定上限。</translation>
    </message>
    <message>
      <source>Auto</source>
      <translation>自动</translation>
    </message>
    <message>
      <source>Let the data choose a safe rate</source>
      <translation>根据数据选取安全的学习率</translation>
    </message>
    <message>
      <source>on the formula as typed</source>
      <translation>基于输入的公式</translation>
    </message>
    <message>
      <source>1 takes the whole step</source>
      <translation>取 1 即为完整步长</translation>
    </message>
    <message>
      <source>no limit is known for this formula</source>
      <translation>此公式的稳定上限未知</translation>
    </message>
    <message>
      <source>{data}; limit {limit:3}</source>
      <translation>{data}；上限 {limit:3}</translation>
    </message>
    <message>
      <source>{data}; safe to {limit:3}</source>
      <translation>{data}；{limit:3} 以内安全</translation>
    </message>
    <message>
      <source>Change…</source>
      <translation>更改…</translation>
    </message>
    <message>
      <source>Preview the file, and correct how it is read</source>
      <translation>预览文件，并修正读取方式</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>取消</translation>
    </message>
    <message>
      <source>Gap to minimum</source>
      <translation>与极小值点的距离</translation>
    </message>
    <message>
      <source>Timeline</source>
      <translation>时间轴</translation>
    </message>
    <message>
      <source>Drag to any iteration</source>
      <translation>拖动到任意一次迭代</translation>
    </message>
    <message>
      <source>Iteration</source>
      <translation>迭代</translation>
    </message>
    <message>
      <source>Type an iteration to go to</source>
      <translation>输入要跳转到的迭代次数</translation>
    </message>
    <message>
      <source>Speed</source>
      <translation>速度</translation>
    </message>
    <message>
      <source>Iterations a second</source>
      <translation>每秒迭代次数</translation>
    </message>
    <message>
      <source>epoch {n}</source>
      <translation>第 {n} 轮</translation>
    </message>
    <message>
      <source>The iteration must be {expected}.</source>
      <translation>迭代次数必须是{expected}。</translation>
    </message>
    <message>
      <source>{n} / s</source>
      <translation>{n} 次/秒</translation>
    </message>
    <message>
      <source>Auto speed</source>
      <translation>自动速度</translation>
    </message>
    <message>
      <source>Full speed</source>
      <translation>全速</translation>
    </message>
    <message>
      <source>runs off</source>
      <translation>发散</translation>
    </message>
    <message>
      <source>not settled in {count} steps</source>
      <translation>{count} 步内未收敛</translation>
    </message>
    <message>
      <source>gets stuck</source>
      <translation>停滞</translation>
    </message>
    <message>
      <source>Where each start ends, at α = {rate}</source>
      <translation>α = {rate} 时各起点的终点</translation>
    </message>
    <message>
      <source>From here it ends at {place}</source>
      <translation>从这里出发会停在 {place}</translation>
    </message>
    <message>
      <source>From here it runs off</source>
      <translation>从这里出发会发散</translation>
    </message>
    <message>
      <source>From here it has not settled in {count} steps</source>
      <translation>从这里出发，{count} 步内未收敛</translation>
    </message>
    <message>
      <source>From here it gets stuck</source>
      <translation>从这里出发会停滞</translation>
    </message>
    <message>
      <source>3-D surface</source>
      <translation>3D 曲面</translation>
    </message>
    <message>
      <source>Give the low ground more of the height, so that valleys show beside high walls</source>
      <translation>压缩较高的损失，以便看清陡坡旁的山谷</translation>
    </message>
    <message>
      <source>Compress J</source>
      <translation>压缩 J</translation>
    </message>
    <message>
      <source>With one parameter the loss is a curve: see the θ path.</source>
      <translation>只有一个参数时，损失是一条曲线：见“θ 轨迹”。</translation>
    </message>
    <message>
      <source>Iteration {k}</source>
      <translation>第 {k} 次迭代</translation>
    </message>
    <message>
      <source>These two θ make a trough with no lowest point: see the θ path.</source>
      <translation>这两个 θ 构成一条没有最低点的沟槽：见“θ 轨迹”。</translation>
    </message>
    <message>
      <source>A slice: other θ as they are now</source>
      <translation>截面：其余 θ 取当前值</translation>
    </message>
    <message>
      <source>start</source>
      <translation>起点</translation>
    </message>
    <message>
      <source>θ is out of view</source>
      <translation>θ 在视图之外</translation>
    </message>
    <message>
      <source>loss J</source>
      <translation>损失 J</translation>
    </message>
    <message>
      <source>outside the formula's domain</source>
      <translation>在公式的定义域之外</translation>
    </message>
    <message>
      <source>too large to compute</source>
      <translation>太大，无法计算</translation>
    </message>
    <message>
      <source>rows' steps drawn {n} times longer</source>
      <translation>各样本的更新量已放大至 {n} 倍</translation>
    </message>
    <message>
      <source>Fit</source>
      <translation>拟合</translation>
    </message>
    <message>
      <source>Along the score</source>
      <translation>按得分排列</translation>
    </message>
    <message>
      <source>Predicted against actual</source>
      <translation>预测值与实际值</translation>
    </message>
    <message>
      <source>Boundary</source>
      <translation>决策边界</translation>
    </message>
    <message>
      <source>Both features in 3-D</source>
      <translation>两个特征的 3D 图</translation>
    </message>
    <message>
      <source>The class of the points that you add. Hold Shift for the other.</source>
      <translation>所添加的点的类别。按住 Shift 可添加另一类。</translation>
    </message>
    <message>
      <source>Class</source>
      <translation>类别</translation>
    </message>
    <message>
      <source>What is drawn</source>
      <translation>绘制内容</translation>
    </message>
    <message>
      <source>Residuals</source>
      <translation>残差</translation>
    </message>
    <message>
      <source>Show each row's error</source>
      <translation>显示每个样本的误差</translation>
    </message>
    <message>
      <source>Sketch</source>
      <translation>手绘</translation>
    </message>
    <message>
      <source>Click or drag to add points</source>
      <translation>单击或拖动以添加点</translation>
    </message>
    <message>
      <source>click for {name}</source>
      <translation>点击添加 {name}</translation>
    </message>
    <message>
      <source>Shift-click for {name}</source>
      <translation>Shift+点击添加 {name}</translation>
    </message>
    <message>
      <source>Add Point</source>
      <translation>添加点</translation>
    </message>
    <message>
      <source>Move Point</source>
      <translation>移动点</translation>
    </message>
    <message>
      <source>Add {name} Here</source>
      <translation>在此添加 {name}</translation>
    </message>
    <message>
      <source>Add Point Here</source>
      <translation>在此添加点</translation>
    </message>
    <message>
      <source>Delete Point</source>
      <translation>删除点</translation>
    </message>
    <message>
      <source>Change Class</source>
      <translation>更改类别</translation>
    </message>
    <message>
      <source>Make Outliers Count Less (Huber's Loss)</source>
      <translation>降低离群点的影响（Huber 损失）</translation>
    </message>
    <message>
      <source>within δ = {delta}</source>
      <translation>δ = {delta} 以内</translation>
    </message>
    <message>
      <source>boundary</source>
      <translation>决策边界</translation>
    </message>
    <message>
      <source>best fit</source>
      <translation>最佳拟合</translation>
    </message>
    <message>
      <source>no boundary yet</source>
      <translation>尚无决策边界</translation>
    </message>
    <message>
      <source>the boundary is out of view</source>
      <translation>决策边界在视图之外</translation>
    </message>
    <message>
      <source>The other features are held at their means.</source>
      <translation>其余特征固定为均值。</translation>
    </message>
    <message>
      <source>threshold 0.5</source>
      <translation>阈值 0.5</translation>
    </message>
    <message>
      <source>fit now</source>
      <translation>当前拟合</translation>
    </message>
    <message>
      <source>your loop</source>
      <translation>你的循环</translation>
    </message>
    <message>
      <source>your loop at iteration {k}</source>
      <translation>你的循环（第 {k} 次迭代）</translation>
    </message>
    <message>
      <source>Row {n:d}</source>
      <translation>样本 {n:d}</translation>
    </message>
    <message>
      <source>h(x) = {h:6}, error {error}</source>
      <translation>h(x) = {h:6}，误差 {error}</translation>
    </message>
    <message>
      <source>a sample of {n} rows</source>
      <translation>抽取的 {n} 个样本</translation>
    </message>
    <message>
      <source>predicted {name}</source>
      <translation>预测 {name}</translation>
    </message>
    <message>
      <source>actual {name}</source>
      <translation>实际 {name}</translation>
    </message>
    <message>
      <source>predicted = actual</source>
      <translation>预测值 = 实际值</translation>
    </message>
    <message>
      <source>score θ·x</source>
      <translation>得分 θ·x</translation>
    </message>
    <message>
      <source>← predicted {name}</source>
      <translation>← 预测为 {name}</translation>
    </message>
    <message>
      <source>predicted {name} →</source>
      <translation>预测为 {name} →</translation>
    </message>
    <message>
      <source>+ means above this slice's lowest J</source>
      <translation>+ 表示比此截面最低的 J 高出多少</translation>
    </message>
    <message>
      <source>+ means above the lowest J</source>
      <translation>+ 表示比最低的 J 高出多少</translation>
    </message>
    <message>
      <source>slope ≈ 0</source>
      <translation>导数 ≈ 0</translation>
    </message>
    <message>
      <source>slope {g}</source>
      <translation>导数 {g}</translation>
    </message>
    <message>
      <source>Color each start by where this optimizer and rate take it</source>
      <translation>按当前优化器和学习率下的终点，为各个起点着色</translation>
    </message>
    <message>
      <source>Basins</source>
      <translation>吸引域</translation>
    </message>
    <message>
      <source>Show the way downhill everywhere</source>
      <translation>显示各处的负梯度方向</translation>
    </message>
    <message>
      <source>−∇J, longer where steeper</source>
      <translation>−∇J，越陡越长</translation>
    </message>
    <message>
      <source>sharpening…</source>
      <translation>正在细化…</translation>
    </message>
    <message>
      <source>following the starts…</source>
      <translation>正在追踪各起点…</translation>
    </message>
    <message>
      <source>the quadratic's saddle</source>
      <translation>二次近似的鞍点</translation>
    </message>
    <message>
      <source>the quadratic's bottom</source>
      <translation>二次近似的最低点</translation>
    </message>
    <message>
      <source>the quadratic's top</source>
      <translation>二次近似的最高点</translation>
    </message>
    <message>
      <source>a correct loop</source>
      <translation>正确的循环</translation>
    </message>
    <message>
      <source>this run</source>
      <translation>本次运行</translation>
    </message>
    <message>
      <source>{name} is out of view</source>
      <translation>{name}已超出视图</translation>
    </message>
    <message>
      <source>log y</source>
      <translation>对数 y</translation>
    </message>
    <message>
      <source>A logarithmic axis for the loss</source>
      <translation>损失使用对数坐标轴</translation>
    </message>
    <message>
      <source>Show how far each run's loss is above its local minimum</source>
      <translation>显示每次运行的损失比其局部极小值高多少</translation>
    </message>
    <message>
      <source>Above minimum</source>
      <translation>与极小值之差</translation>
    </message>
    <message>
      <source>Show how far the loss is above the best possible</source>
      <translation>显示损失比最优值高出多少</translation>
    </message>
    <message>
      <source>Above best</source>
      <translation>与最优值之差</translation>
    </message>
    <message>
      <source>test loss</source>
      <translation>测试损失</translation>
    </message>
    <message>
      <source>J above the local minimum</source>
      <translation>J 与局部极小值之差</translation>
    </message>
    <message>
      <source>J above the best</source>
      <translation>J 与最优值之差</translation>
    </message>
    <message>
      <source>At the local minimum, J = 0.</source>
      <translation>在局部极小值处，J = 0。</translation>
    </message>
    <message>
      <source>An exact fit: the best loss is 0.</source>
      <translation>可完全拟合：最优损失为 0。</translation>
    </message>
    <message>
      <source>best possible in training: {loss}</source>
      <translation>训练集上的最优值：{loss}</translation>
    </message>
    <message>
      <source>test</source>
      <translation>测试集</translation>
    </message>
    <message>
      <source>training + penalty</source>
      <translation>训练 + 惩罚项</translation>
    </message>
    <message>
      <source>training</source>
      <translation>训练集</translation>
    </message>
    <message>
      <source>local minimum</source>
      <translation>局部极小值</translation>
    </message>
    <message>
      <source>local minimum: {loss}</source>
      <translation>局部极小值：{loss}</translation>
    </message>
    <message>
      <source>best possible</source>
      <translation>最优值</translation>
    </message>
    <message>
      <source>best possible: {loss}</source>
      <translation>最优值：{loss}</translation>
    </message>
    <message>
      <source>its best: {loss}</source>
      <translation>其最优值：{loss}</translation>
    </message>
    <message>
      <source>{name} = {value}</source>
      <translation>{name} = {value}</translation>
    </message>
    <message>
      <source>minimum, J = {loss:3}</source>
      <translation>极小值，J = {loss:3}</translation>
    </message>
    <message>
      <source>lowest of {count} minima found, J = {loss:3}</source>
      <translation>已找到的 {count} 个极小值中最低的，J = {loss:3}</translation>
    </message>
    <message>
      <source>saddle</source>
      <translation>鞍点</translation>
    </message>
    <message>
      <source>inflection</source>
      <translation>拐点</translation>
    </message>
    <message>
      <source>maximum</source>
      <translation>极大值</translation>
    </message>
    <message>
      <source>across the valley</source>
      <translation>横跨山谷方向</translation>
    </message>
    <message>
      <source>θ path</source>
      <translation>θ 轨迹</translation>
    </message>
    <message>
      <source>Draw both axes to one scale, so that each step crosses its contour squarely</source>
      <translation>两轴取相同比例，使每一步都与等高线垂直</translation>
    </message>
    <message>
      <source>True shape</source>
      <translation>真实形状</translation>
    </message>
    <message>
      <source>Each row</source>
      <translation>逐样本</translation>
    </message>
    <message>
      <source>Show the step that each single row asks for</source>
      <translation>显示每个样本单独给出的更新量</translation>
    </message>
    <message>
      <source>Contours of J, with the other θ held where they are now.</source>
      <translation>J 的等高线，其余 θ 固定为当前值。</translation>
    </message>
    <message>
      <source>the step that one row asks for</source>
      <translation>单个样本给出的更新量</translation>
    </message>
    <message>
      <source>Newton's quadratic at θ</source>
      <translation>牛顿法在 θ 处的二次近似</translation>
    </message>
    <message>
      <source>Each line is one value of the loss J.</source>
      <translation>同一条线上的损失 J 相等。</translation>
    </message>
    <message>
      <source>Each ring is one value of the loss J.</source>
      <translation>同一条等高线上的损失 J 相等。</translation>
    </message>
    <message>
      <source>Both axes are to one scale.</source>
      <translation>两轴比例相同。</translation>
    </message>
    <message>
      <source>Stretched: the axes differ in scale.</source>
      <translation>已拉伸：两轴比例不同。</translation>
    </message>
    <message>
      <source>A trough, with no one lowest point.</source>
      <translation>沟槽形，最低点不唯一。</translation>
    </message>
    <message>
      <source>To scale: a valley {ratio:2} times longer than wide.</source>
      <translation>真实比例：山谷的长是宽的 {ratio:2} 倍。</translation>
    </message>
    <message>
      <source>Not to scale: a valley {ratio:2} times longer than wide.</source>
      <translation>未按比例：山谷的长实为宽的 {ratio:2} 倍。</translation>
    </message>
    <message>
      <source>start: drag me</source>
      <translation>起点：可拖动</translation>
    </message>
    <message>
      <source>Start Here</source>
      <translation>从这里开始</translation>
    </message>
    <message>
      <source>θ keeps growing</source>
      <translation>θ 不断增大</translation>
    </message>
    <message>
      <source>next step</source>
      <translation>下一步</translation>
    </message>
    <message>
      <source>θ by penalty</source>
      <translation>θ 随惩罚的变化</translation>
    </message>
    <message>
      <source>Lasso</source>
      <translation>Lasso</translation>
    </message>
    <message>
      <source>Ridge</source>
      <translation>岭回归</translation>
    </message>
    <message>
      <source>Penalty</source>
      <translation>惩罚项</translation>
    </message>
    <message>
      <source>A formula takes no penalty.</source>
      <translation>公式不使用惩罚项。</translation>
    </message>
    <message>
      <source>A penalty needs at least one feature: the intercept is never penalized.</source>
      <translation>惩罚项至少需要一个特征：截距不受惩罚。</translation>
    </message>
    <message>
      <source>The curves appear when the run ends.</source>
      <translation>运行结束后显示曲线。</translation>
    </message>
    <message>
      <source>Solving at each λ…</source>
      <translation>正在对每个 λ 求解…</translation>
    </message>
    <message>
      <source>exactly 0 from here on</source>
      <translation>从此处起恰为 0</translation>
    </message>
    <message>
      <source>Ridge shrinks θ, but never to exactly 0.</source>
      <translation>岭回归使 θ 收缩，但不会恰好为 0。</translation>
    </message>
    <message>
      <source>the run's θ now</source>
      <translation>本次运行的当前 θ</translation>
    </message>
    <message>
      <source>the largest {n} of {total}</source>
      <translation>共 {total} 个，显示最大的 {n} 个</translation>
    </message>
    <message>
      <source>click or drag to set λ</source>
      <translation>点击或拖动可设置 λ</translation>
    </message>
    <message>
      <source>lasso λ</source>
      <translation>Lasso λ</translation>
    </message>
    <message>
      <source>ridge λ</source>
      <translation>岭回归 λ</translation>
    </message>
    <message>
      <source>lowest test loss: λ = {strength:2}</source>
      <translation>测试损失最低：λ = {strength:2}</translation>
    </message>
    <message>
      <source>now λ = {strength:3}</source>
      <translation>当前 λ = {strength:3}</translation>
    </message>
    <message>
      <source>{n} of {total} at exactly 0</source>
      <translation>{total} 个中有 {n} 个恰为 0</translation>
    </message>
    <message>
      <source>test loss = {loss}</source>
      <translation>测试损失 = {loss}</translation>
    </message>
    <message>
      <source>Set λ to 0</source>
      <translation>将 λ 设为 0</translation>
    </message>
    <message>
      <source>Use the λ with the Lowest Test Loss</source>
      <translation>改用测试损失最低的 λ</translation>
    </message>
    <message>
      <source>Reset zoom</source>
      <translation>重置缩放</translation>
    </message>
    <message>
      <source>Fit the view to the run again</source>
      <translation>恢复到能完整显示本次运行的范围</translation>
    </message>
    <message>
      <source>◉ misclassified</source>
      <translation>◉ 分类错误</translation>
    </message>
    <message>
      <source>◉ beyond δ: pulls no harder</source>
      <translation>◉ 超出 δ：影响不再增大</translation>
    </message>
    <message>
      <source>○ ◇ test rows</source>
      <translation>○ ◇ 测试样本</translation>
    </message>
    <message>
      <source>test rows</source>
      <translation>测试样本</translation>
    </message>
    <message>
      <source>in the next step</source>
      <translation>下一步所用样本</translation>
    </message>
    <message>
      <source>row {n:d}</source>
      <translation>样本 {n:d}</translation>
    </message>
    <message>
      <source>{name}, in days since {date}</source>
      <translation>{name}（自 {date} 起的天数）</translation>
    </message>
    <message>
      <source>the points are out of view</source>
      <translation>数据点已超出视图</translation>
    </message>
    <message>
      <source>Against the prediction</source>
      <translation>以预测值为横轴</translation>
    </message>
    <message>
      <source>Across</source>
      <translation>横轴</translation>
    </message>
    <message>
      <source>actual − predicted</source>
      <translation>实际值 − 预测值</translation>
    </message>
    <message>
      <source>predicted too low</source>
      <translation>预测偏低</translation>
    </message>
    <message>
      <source>predicted too high</source>
      <translation>预测偏高</translation>
    </message>
    <message>
      <source>local mean</source>
      <translation>局部均值</translation>
    </message>
    <message>
      <source>Data's units</source>
      <translation>原始单位</translation>
    </message>
    <message>
      <source>Units of θ</source>
      <translation>θ 的单位</translation>
    </message>
    <message>
      <source>θ in the data's units</source>
      <translation>θ（原始单位）</translation>
    </message>
    <message>
      <source>θ standardized</source>
      <translation>θ（标准化）</translation>
    </message>
    <message>
      <source>θ min–max scaled</source>
      <translation>θ（归一化）</translation>
    </message>
    <message>
      <source>intercept</source>
      <translation>截距</translation>
    </message>
    <message>
      <source>{name}, standardized</source>
      <translation>{name}（标准化）</translation>
    </message>
    <message>
      <source>{name}, min–max</source>
      <translation>{name}（归一化）</translation>
    </message>
    <message>
      <source>working out the loss…</source>
      <translation>正在计算损失…</translation>
    </message>
    <message>
      <source>J now ≈ 0</source>
      <translation>当前 J ≈ 0</translation>
    </message>
    <message>
      <source>J now = {loss}</source>
      <translation>当前 J = {loss}</translation>
    </message>
    <message>
      <source>lowest loss</source>
      <translation>损失最低处</translation>
    </message>
    <message>
      <source>exact answer</source>
      <translation>精确解</translation>
    </message>
    <message>
      <source>Up</source>
      <translation>纵轴</translation>
    </message>
    <message>
      <source>drag to turn</source>
      <translation>拖动可旋转</translation>
    </message>
    <message>
      <source>Reset the Angle</source>
      <translation>重置视角</translation>
    </message>
    <message>
      <source>Rate sweep</source>
      <translation>学习率扫描</translation>
    </message>
    <message>
      <source>Hidden until the run has ended.</source>
      <translation>运行结束后显示。</translation>
    </message>
    <message>
      <source>Trying 100 rates…</source>
      <translation>正在尝试 100 个学习率…</translation>
    </message>
    <message>
      <source>At every rate tried, θ runs away or leaves the formula's domain.</source>
      <translation>在尝试的每个学习率下，θ 都会发散或离开公式的定义域。</translation>
    </message>
    <message>
      <source>iterations needed</source>
      <translation>所需迭代次数</translation>
    </message>
    <message>
      <source>Each rate gets at most {n:iteration|iterations}.</source>
      <translation>每个学习率最多迭代 {n} 次。</translation>
    </message>
    <message>
      <source>learning rate α</source>
      <translation>学习率 α</translation>
    </message>
    <message>
      <source>final loss</source>
      <translation>最终损失</translation>
    </message>
    <message>
      <source>limit {rate:3}</source>
      <translation>上限 {rate:3}</translation>
    </message>
    <message>
      <source>safe below {rate:3}</source>
      <translation>{rate:3} 以下安全</translation>
    </message>
    <message>
      <source>best {rate:3}</source>
      <translation>最佳 {rate:3}</translation>
    </message>
    <message>
      <source>diverges</source>
      <translation>发散</translation>
    </message>
    <message>
      <source>now {rate:3}</source>
      <translation>当前 {rate:3}</translation>
    </message>
    <message>
      <source>J = {loss:6} after {n:iteration|iterations}</source>
      <translation>迭代 {n} 次后 J = {loss:6}</translation>
    </message>
    <message>
      <source>High losses are compressed</source>
      <translation>较高的损失已压缩</translation>
    </message>
    <message>
      <source>Cut off where J has no bound</source>
      <translation>J 无界的部分已截断</translation>
    </message>
    <message>
      <source>θ by iteration</source>
      <translation>θ 随迭代的变化</translation>
    </message>
    <message>
      <source>No minimum: θ keeps growing.</source>
      <translation>没有极小值：θ 不断增大。</translation>
    </message>
    <message>
      <source>This run reaches no minimum.</source>
      <translation>本次运行不会到达极小值。</translation>
    </message>
    <message>
      <source>the first {n} of {total}</source>
      <translation>共 {total} 个，显示前 {n} 个</translation>
    </message>
    <message>
      <source>parameters</source>
      <translation>参数</translation>
    </message>
    <message>
      <source>your {symbol}</source>
      <translation>你的 {symbol}</translation>
    </message>
    <message>
      <source>and so on, ever wider</source>
      <translation>如此往复，越摆越大</translation>
    </message>
    <message>
      <source>epoch</source>
      <translation>轮数</translation>
    </message>
    <message>
      <source>rows processed</source>
      <translation>已处理样本数</translation>
    </message>
    <message>
      <source>Measure of progress</source>
      <translation>横轴的计量方式</translation>
    </message>
    <message>
      <source>log x</source>
      <translation>对数 x</translation>
    </message>
    <message>
      <source>A logarithmic axis across</source>
      <translation>横轴使用对数坐标</translation>
    </message>
    <message>
      <source>{name} = {value:6}</source>
      <translation>{name} = {value:6}</translation>
    </message>
    <message>
      <source>Show another view here. A double click enlarges this one.</source>
      <translation>在此显示其他视图。双击可放大当前视图。</translation>
    </message>
    <message>
      <source>Restore</source>
      <translation>还原</translation>
    </message>
    <message>
      <source>Enlarge</source>
      <translation>放大</translation>
    </message>
    <message>
      <source>Export This View…</source>
      <translation>导出此视图…</translation>
    </message>
    <message>
      <source>The options that do not fit here</source>
      <translation>此处放不下的选项</translation>
    </message>
    <message>
      <source>{name}: {value}</source>
      <translation>{name}：{value}</translation>
    </message>
    <message>
      <source>The change in the prediction when the column rises by one standard deviation.</source>
      <translation>该列增加一个标准差时，预测值的变化量。</translation>
    </message>
    <message>
      <source>The column's standard deviation, over the training rows.</source>
      <translation>该列在训练集上的标准差。</translation>
    </message>
    <message>
      <source>The column's mean, over the training rows.</source>
      <translation>该列在训练集上的均值。</translation>
    </message>
    <message>
      <source>θ at this iteration, in the data's units.</source>
      <translation>本次迭代的 θ（原始单位）。</translation>
    </message>
    <message>
      <source>The exact answer, in the data's units.</source>
      <translation>精确解（原始单位）。</translation>
    </message>
    <message>
      <source>The minimum that this run leads to. Another start may lead to a lower one.</source>
      <translation>本次运行趋向的极小值点。换个起点，也许能找到更低的。</translation>
    </message>
    <message>
      <source>The change in the score θ·x when the column rises by one standard deviation.</source>
      <translation>该列增加一个标准差时，得分 θ·x 的变化量。</translation>
    </message>
    <message>
      <source>Click to sort.</source>
      <translation>点击可排序。</translation>
    </message>
    <message>
      <source>{now} now, {value} at the local minimum</source>
      <translation>当前 {now}，局部极小值处为 {value}</translation>
    </message>
    <message>
      <source>{now} now</source>
      <translation>当前 {now}</translation>
    </message>
    <message>
      <source>standardized: {now} now, {exact} exact</source>
      <translation>标准化：当前 {now}，精确解 {exact}</translation>
    </message>
    <message>
      <source>standardized: {now} now</source>
      <translation>标准化：当前 {now}</translation>
    </message>
    <message>
      <source>column: mean {mean}, deviation {deviation}</source>
      <translation>该列：均值 {mean}，标准差 {deviation}</translation>
    </message>
    <message>
      <source>Its bar is drawn {times:2} times too short, to leave room for the rest.</source>
      <translation>为给其余各项留出空间，此条缩短为 1/{times:2}。</translation>
    </message>
    <message>
      <source>+ {n} more</source>
      <translation>另有 {n} 项</translation>
    </message>
    <message>
      <source>in the data's units</source>
      <translation>原始单位</translation>
    </message>
    <message>
      <source>exact</source>
      <translation>精确解</translation>
    </message>
    <message>
      <source>mean {value:3}</source>
      <translation>均值 {value:3}</translation>
    </message>
    <message>
      <source>deviation {value:3}</source>
      <translation>标准差 {value:3}</translation>
    </message>
    <message>
      <source>exact {value}</source>
      <translation>精确解 {value}</translation>
    </message>
    <message>
      <source>zero</source>
      <translation>零</translation>
    </message>
    <message>
      <source>{value}, not to scale</source>
      <translation>{value}，未按比例</translation>
    </message>
    <message>
      <source>{value:3}%</source>
      <translation>{value:3}%</translation>
    </message>
    <message>
      <source>accuracy</source>
      <translation>准确率</translation>
    </message>
    <message>
      <source>actual {actual}, predicted {predicted}: {n}</source>
      <translation>实际为 {actual}，预测为 {predicted}：{n}</translation>
    </message>
    <message>
      <source>predicted</source>
      <translation>预测</translation>
    </message>
    <message>
      <source>clipped</source>
      <translation>截断误差</translation>
    </message>
    <message>
      <source>error</source>
      <translation>误差</translation>
    </message>
    <message>
      <source>row</source>
      <translation>样本</translation>
    </message>
    <message>
      <source>{product} of the other {n} rows</source>
      <translation>其余 {n} 个样本的 {product}</translation>
    </message>
    <message>
      <source>(noise)</source>
      <translation>（噪声）</translation>
    </message>
    <message>
      <source>Copy Text</source>
      <translation>复制文本</translation>
    </message>
    <message>
      <source>Copy LaTeX</source>
      <translation>复制 LaTeX</translation>
    </message>
    <message>
      <source>parameter</source>
      <translation>参数</translation>
    </message>
    <message>
      <source>now</source>
      <translation>当前</translation>
    </message>
    <message>
      <source>value</source>
      <translation>数值</translation>
    </message>
    <message>
      <source>standardized</source>
      <translation>标准化</translation>
    </message>
    <message>
      <source>mean</source>
      <translation>均值</translation>
    </message>
    <message>
      <source>deviation</source>
      <translation>标准差</translation>
    </message>
    <message>
      <source>loss</source>
      <translation>损失</translation>
    </message>
    <message>
      <source>rows</source>
      <translation>样本</translation>
    </message>
    <message>
      <source>all</source>
      <translation>全部</translation>
    </message>
    <message>
      <source>{units}; g is what led to k</source>
      <translation>{units}；g 是第 k 步更新所用的梯度</translation>
    </message>
    <message>
      <source>Each row's gradient is the one that led to it</source>
      <translation>每行列出的是该步更新所用的梯度</translation>
    </message>
    <message>
      <source>slope</source>
      <translation>斜率</translation>
    </message>
    <message>
      <source>the other {n} rows</source>
      <translation>其余 {n} 个样本</translation>
    </message>
    <message>
      <source>Σ over {n:row|rows}</source>
      <translation>对 {n} 个样本求和 Σ</translation>
    </message>
    <message>
      <source>This run has other settings than your loop. Check My Loop can match them.</source>
      <translation>本次运行的设置与你的循环不同。“检查我的循环”可以使两者一致。</translation>
    </message>
    <message>
      <source>This is the first step that differs.</source>
      <translation>从这一步起出现差异。</translation>
    </message>
    <message>
      <source>Parameters</source>
      <translation>参数</translation>
    </message>
    <message>
      <source>In the model's order</source>
      <translation>按模型中的顺序</translation>
    </message>
    <message>
      <source>Strongest first</source>
      <translation>从强到弱</translation>
    </message>
    <message>
      <source>By θ now</source>
      <translation>按当前 θ</translation>
    </message>
    <message>
      <source>By exact θ</source>
      <translation>按精确解</translation>
    </message>
    <message>
      <source>By mean</source>
      <translation>按均值</translation>
    </message>
    <message>
      <source>By deviation</source>
      <translation>按标准差</translation>
    </message>
    <message>
      <source>Weakest first</source>
      <translation>从弱到强</translation>
    </message>
    <message>
      <source>Sort</source>
      <translation>排序</translation>
    </message>
    <message>
      <source>A click on a heading sorts too.</source>
      <translation>点击表头也可排序。</translation>
    </message>
    <message>
      <source>Copy Table</source>
      <translation>复制表格</translation>
    </message>
    <message>
      <source>Predict at</source>
      <translation>预测输入</translation>
    </message>
    <message>
      <source>Earlier features</source>
      <translation>前面的特征</translation>
    </message>
    <message>
      <source>More features</source>
      <translation>更多特征</translation>
    </message>
    <message>
      <source>date</source>
      <translation>日期</translation>
    </message>
    <message>
      <source>any</source>
      <translation>不限</translation>
    </message>
    <message>
      <source>The value to predict at. Left empty, it is the column's mean.</source>
      <translation>用于预测的输入值。留空则取该列的均值。</translation>
    </message>
    <message>
      <source>{prediction} (at the means)</source>
      <translation>{prediction}（各特征取均值）</translation>
    </message>
    <message>
      <source>{prediction} (the rest at their means)</source>
      <translation>{prediction}（其余取均值）</translation>
    </message>
    <message>
      <source>P({event}) = {chance}, so {name}</source>
      <translation>P({event}) = {chance}，判为 {name}</translation>
    </message>
    <message>
      <source>The formula is not defined there</source>
      <translation>公式在那里没有定义</translation>
    </message>
    <message>
      <source>converged</source>
      <translation>已收敛</translation>
    </message>
    <message>
      <source>unfinished</source>
      <translation>未收敛</translation>
    </message>
    <message>
      <source>noise floor</source>
      <translation>噪声下限</translation>
    </message>
    <message>
      <source>no minimum</source>
      <translation>没有极小值</translation>
    </message>
    <message>
      <source>stalled</source>
      <translation>已停滞</translation>
    </message>
    <message>
      <source>Runs</source>
      <translation>运行对比</translation>
    </message>
    <message>
      <source>Let the controls change the selected run</source>
      <translation>使设置面板作用于所选的运行</translation>
    </message>
    <message>
      <source>Remove</source>
      <translation>移除</translation>
    </message>
    <message>
      <source>Remove the selected run</source>
      <translation>移除所选的运行</translation>
    </message>
    <message>
      <source>distance to minimum</source>
      <translation>与极小值点的距离</translation>
    </message>
    <message>
      <source>distance to answer</source>
      <translation>与精确解的距离</translation>
    </message>
    <message>
      <source>run</source>
      <translation>运行</translation>
    </message>
    <message>
      <source>verdict</source>
      <translation>结论</translation>
    </message>
    <message>
      <source>How far θ is from the exact answer</source>
      <translation>θ 与精确解的距离</translation>
    </message>
    <message>
      <source>How far θ is from the run's own local minimum</source>
      <translation>θ 与本次运行趋向的局部极小值点的距离</translation>
    </message>
    <message>
      <source>accuracy, %</source>
      <translation>准确率（%）</translation>
    </message>
    <message>
      <source>This step</source>
      <translation>本步计算</translation>
    </message>
    <message>
      <source>Hold the arithmetic back. A click here, or {key}, shows the next line.</source>
      <translation>先隐藏计算过程。在此单击或按 {key}，显示下一行。</translation>
    </message>
    <message>
      <source>A line at a click</source>
      <translation>逐行显示</translation>
    </message>
    <message>
      <source>There is no next step: {fault}.</source>
      <translation>没有下一步：{fault}。</translation>
    </message>
    <message>
      <source>The next step is too large to compute.</source>
      <translation>下一步太大，无法计算。</translation>
    </message>
    <message>
      <source>This step leaves the formula's domain: {fault}.</source>
      <translation>这一步会离开公式的定义域：{fault}。</translation>
    </message>
    <message>
      <source>Step {k} → {next}</source>
      <translation>第 {k} 步 → 第 {next} 步</translation>
    </message>
    <message>
      <source>clipped is the error h(x) − y, cut off at ±δ = ±{delta:6}</source>
      <translation>截断误差是在 ±δ = ±{delta:6} 处截断的误差 h(x) − y</translation>
    </message>
    <message>
      <source>{formula}; y is 1 for {name}</source>
      <translation>{formula}；{name} 的 y 为 1</translation>
    </message>
    <message>
      <source>(decay)</source>
      <translation>（衰减）</translation>
    </message>
    <message>
      <source>before shrinking</source>
      <translation>收缩前</translation>
    </message>
    <message>
      <source>shrink by</source>
      <translation>收缩量</translation>
    </message>
    <message>
      <source>(stops at zero)</source>
      <translation>（到零为止）</translation>
    </message>
    <message>
      <source>and {n} more, in the Iterations view</source>
      <translation>另有 {n} 个，见“迭代次数”视图</translation>
    </message>
    <message>
      <source>H is not defined here, so Newton has no step.</source>
      <translation>H 在此处没有定义，牛顿法无法继续。</translation>
    </message>
    <message>
      <source>H is singular: in some direction the loss has no curvature here, so H⁻¹g does not exist.</source>
      <translation>H 奇异：此处损失沿某个方向的曲率为零，H⁻¹g 不存在。</translation>
    </message>
    <message>
      <source>The loss curves down in some direction here, so d aims at a saddle or a maximum.</source>
      <translation>此处损失沿某个方向的曲率为负，因此 d 指向鞍点或极大值点。</translation>
    </message>
    <message>
      <source>(there is no earlier direction)</source>
      <translation>（没有上一个方向）</translation>
    </message>
    <message>
      <source>β = g·(g − g′) / g′·g′, where ′ marks the last step's</source>
      <translation>β = g·(g − g′) / g′·g′，其中 ′ 表示上一步的值</translation>
    </message>
    <message>
      <source>(it is never below zero)</source>
      <translation>（不会小于零）</translation>
    </message>
    <message>
      <source>(or else p would lead uphill)</source>
      <translation>（否则 p 不是下降方向）</translation>
    </message>
    <message>
      <source>(where the loss stops falling)</source>
      <translation>（沿此方向损失最低处）</translation>
    </message>
    <message>
      <source>new {parameter}</source>
      <translation>新的 {parameter}</translation>
    </message>
    <message>
      <source>two subscripts or powers in a row need braces.</source>
      <translation>连续的下标或上标需要加花括号。</translation>
    </message>
    <message>
      <source>something must follow ^ or _.</source>
      <translation>^ 或 _ 后面缺少内容。</translation>
    </message>
    <message>
      <source>each \left needs a \right.</source>
      <translation>\left 和 \right 必须成对。</translation>
    </message>
    <message>
      <source>each \begin needs an \end.</source>
      <translation>\begin 和 \end 必须成对。</translation>
    </message>
    <message>
      <source>{command} is not a known command.</source>
      <translation>无法识别命令 {command}。</translation>
    </message>
    <message>
      <source>its braces do not pair up.</source>
      <translation>花括号不配对。</translation>
    </message>
    <message>
      <source>a command lacks what should follow it.</source>
      <translation>有命令缺少参数。</translation>
    </message>
    <message>
      <source>it is too large to typeset.</source>
      <translation>公式太大，无法排版。</translation>
    </message>
    <message>
      <source>a fraction needs two parts, each in braces.</source>
      <translation>分数需要分子和分母，各用花括号括起。</translation>
    </message>
    <message>
      <source>Only the first {n} formulas are typeset.</source>
      <translation>只排版前 {n} 个公式。</translation>
    </message>
    <message>
      <source>{formula}: {cause}</source>
      <translation>{formula}：{cause}</translation>
    </message>
    <message>
      <source>Put a formula between two $, with no space just inside them and no digit just after.</source>
      <translation>公式要写在两个 $ 之间，$ 内侧不留空格，后面不紧跟数字。</translation>
    </message>
    <message>
      <source>a symbol in it cannot be drawn.</source>
      <translation>其中有无法显示的符号。</translation>
    </message>
    <message>
      <source>At the noise floor. {sentence}</source>
      <translation>已达噪声下限。{sentence}</translation>
    </message>
    <message>
      <source>Unfinished. {sentence}</source>
      <translation>尚未收敛。{sentence}</translation>
    </message>
    <message>
      <source>Iteration {k}: {n} runs side by side</source>
      <translation>第 {k} 次迭代：{n} 次运行对比</translation>
    </message>
    <message>
      <source>Iteration {k}: the loss is {loss:5}</source>
      <translation>第 {k} 次迭代：损失为 {loss:5}</translation>
    </message>
    <message>
      <source>{rule} on {formula}</source>
      <translation>对 {formula} 使用{rule}</translation>
    </message>
    <message>
      <source>{rule}: α = {rate:6}, with noise of {noise} on each gradient.</source>
      <translation>{rule}：α = {rate:6}，每个梯度带有 {noise} 的噪声。</translation>
    </message>
    <message>
      <source>{rule}: α = {rate:6}.</source>
      <translation>{rule}：α = {rate:6}。</translation>
    </message>
    <message>
      <source>{method}: α = {rate:6} on {rows:row|rows} of min–max scaled data.</source>
      <translation>{method}：α = {rate:6}，{rows} 个样本，数据已归一化。</translation>
    </message>
    <message>
      <source>{method}: α = {rate:6} on {rows:row|rows} of standardized data.</source>
      <translation>{method}：α = {rate:6}，{rows} 个样本，数据已标准化。</translation>
    </message>
    <message>
      <source>{method}: α = {rate:6} on {rows:row|rows} of raw data.</source>
      <translation>{method}：α = {rate:6}，{rows} 个样本，使用原始数据。</translation>
    </message>
    <message>
      <source>Introduction</source>
      <translation>引入</translation>
    </message>
    <message>
      <source>One Parameter and Its Parabola
$h(x) = \theta_1 x, \qquad J(\theta_1) = \frac{1}{2m} \sum_{i=1}^{m} (h(x_i) - y_i)^2$
- A line through the origin has one knob: its slope $\theta_1$.
- The loss $J$ scores the line by its squared errors.
- How can a machine find the best line without trying them all?</source>
      <translation>单个参数与损失抛物线
$h(x) = \theta_1 x, \qquad J(\theta_1) = \frac{1}{2m} \sum_{i=1}^{m} (h(x_i) - y_i)^2$
- 过原点的直线只有一个参数：斜率 $\theta_1$。
- 损失 $J$ 用误差的平方来衡量直线的好坏。
- 不把所有直线试一遍，机器怎样找到最好的那条？</translation>
    </message>
    <message>
      <source>Ask why the errors are squared, and not just added up. Point at $m$, the number of rows. What if the line met every point: what would $J$ be?</source>
      <translation>先问：误差为什么要平方，而不是直接相加？指出 $m$ 是样本数。再追问：如果直线恰好经过所有点，$J$ 是多少？</translation>
    </message>
    <message>
      <source>One knob</source>
      <translation>只调一个参数</translation>
    </message>
    <message>
      <source>The line starts flat, at $\theta_1 = 0$. As it swings up to the points, what will the dot on the parabola do?</source>
      <translation>直线从水平位置 $\theta_1 = 0$ 出发。当它转向数据点时，抛物线上的圆点会怎样移动？</translation>
    </message>
    <message>
      <source>It slides to the bottom, at $\theta_1 = 1.89$, and the loss falls from 11.6 to 0.167. Each line on the left is one point on the right, and the best line is the lowest.</source>
      <translation>圆点滑到最低点 $\theta_1 = 1.89$，损失从 11.6 降到 0.167。左图的每条直线对应右图的一个点，最好的直线就是最低点。</translation>
    </message>
    <message>
      <source>Ask for a guess at the best slope. Point at the thin error bars: the parabola's height is made of their squares. What if you drag the start along the parabola?</source>
      <translation>请学生先猜最佳斜率。指着表示误差的细竖线：抛物线的高度就来自它们的平方。试一试：沿抛物线拖动起点，看直线怎样变。</translation>
    </message>
    <message>
      <source>From the other side</source>
      <translation>从另一侧出发</translation>
    </message>
    <message>
      <source>Now $\theta_1$ starts at 4. The descent cannot see the bottom, and feels only the parabola's slope, 13.4. How does that tell it which way to go?</source>
      <translation>这次从 $\theta_1 = 4$ 出发。算法看不见最低点，只知道此处的导数是 13.4。它怎样据此决定往哪边走？</translation>
    </message>
    <message>
      <source>A positive slope means uphill to the right, so it steps the opposite way. It ends at 1.89 again, because a parabola has only one bottom.</source>
      <translation>导数为正，说明向右是上坡，所以它朝相反的方向走。终点仍是 1.89，因为抛物线只有一个最低点。</translation>
    </message>
    <message>
      <source>Ask how you would get down a hill in fog. Point at the dashed tangent, and at its sign. What if you start right at the bottom? The slope is zero, so nothing moves.</source>
      <translation>问：大雾里怎样下山？指着虚线画出的切线，注意导数的正负。试一试：从最低点出发会怎样？导数为零，原地不动。</translation>
    </message>
    <message>
      <source>The length of a step</source>
      <translation>每步走多远</translation>
    </message>
    <message>
      <source>Each step is $\alpha$ times the parabola's slope, and the learning rate $\alpha$ never changes. Will every step be the same length?</source>
      <translation>每一步等于学习率 $\alpha$ 乘以导数，而 $\alpha$ 始终不变。每一步的长度都一样吗？</translation>
    </message>
    <message>
      <source>No: the first step is 0.48 long and the tenth only 0.034. The slope fades near the bottom, so the descent brakes by itself.</source>
      <translation>不一样：第一步的步长是 0.48，第十步只有 0.034。越靠近最低点导数越小，步长也就随之缩短。</translation>
    </message>
    <message>
      <source>Take a vote first. Point at the dots crowding together, and at the curve leveling off. What if you raise $\alpha$ with ↑? The steps grow, and still shrink at the end.</source>
      <translation>先举手表决。指着越来越密的圆点和逐渐变平的曲线。试一试：按 ↑ 调大 $\alpha$，步长变大了，但最后照样越走越小。</translation>
    </message>
    <message>
      <source>Recap</source>
      <translation>小结</translation>
    </message>
    <message>
      <source>Recap
$\theta_1 \leftarrow \theta_1 - \alpha \, \frac{dJ}{d\theta_1}$
- Every line is one point on the parabola of the loss.
- Step against the slope, and the loss falls.
- The slope fades near the bottom, so the steps shrink by themselves.</source>
      <translation>小结
$\theta_1 \leftarrow \theta_1 - \alpha \, \frac{dJ}{d\theta_1}$
- 每条直线都对应损失抛物线上的一个点。
- 朝导数的反方向走，损失就会下降。
- 越靠近最低点导数越小，步长自动缩短。</translation>
    </message>
    <message>
      <source>Ask someone to read the rule aloud in words. Point at the minus sign. What if it were a plus?</source>
      <translation>请一位学生用自己的话解释这条公式。指着减号问：如果换成加号会怎样？</translation>
    </message>
    <message>
      <source>New points, no parabola to look at, and only 3 small steps. From which $\theta_1$ must you start, to end with a loss of 0.2 or less?</source>
      <translation>换一组数据，不看抛物线，而且只能走 3 小步。$\theta_1$ 的初始值取多少，才能让最终损失不超过 0.2？</translation>
    </message>
    <message>
      <source>Near the best line: from $\theta_1 = -2.5$ the loss ends at 0.099. The points fall by about 10 as $x$ goes from 0 to 4, and that gives the slope.</source>
      <translation>取在最佳斜率附近：从 $\theta_1 = -2.5$ 出发，最终损失为 0.099。$x$ 从 0 增大到 4，数据点下降了约 10，由此可以估出斜率。</translation>
    </message>
    <message>
      <source>Ask for the sign of the slope first, then for its size from the last point. What if there were a thousand knobs? Then nobody could guess the start, and we need the descent.</source>
      <translation>先问斜率的正负，再请学生根据最右边的点估计大小。追问：如果有上千个参数呢？那时谁也猜不出初始值，只能靠梯度下降。</translation>
    </message>
    <message>
      <source>One Step by Hand
$h(x) = \theta_1 x_1 + \theta_2 x_2$
$g_j = \frac{1}{m} \sum_{i=1}^{m} (h(x_i) - y_i) \, x_{ij}, \qquad \theta_j \leftarrow \theta_j - \alpha \, g_j$
- Four rows, two parameters, and a pencil.
- We do exactly what the computer does.</source>
      <translation>手算一步梯度下降
$h(x) = \theta_1 x_1 + \theta_2 x_2$
$g_j = \frac{1}{m} \sum_{i=1}^{m} (h(x_i) - y_i) \, x_{ij}, \qquad \theta_j \leftarrow \theta_j - \alpha \, g_j$
- 四个样本，两个参数，一支笔。
- 计算机怎么算，我们就怎么算。</translation>
    </message>
    <message>
      <source>Ask everyone to take out a pencil. Point at the error inside the sum. What if a row has no error: how hard does it pull?</source>
      <translation>请大家拿出纸笔。指着求和号里的误差项问：如果某个样本的误差为零，它对梯度有多大贡献？</translation>
    </message>
    <message>
      <source>The first step</source>
      <translation>第一步</translation>
    </message>
    <message>
      <source>The rows $(x_1, x_2, y)$ are (1, 5, 17), (2, 6, 22), (3, 8, 30), (4, 7, 29). From $\theta = (0, 0)$, with $\alpha = 0.01$, where does one step take us?</source>
      <translation>四个样本 $(x_1, x_2, y)$ 为 (1, 5, 17)、(2, 6, 22)、(3, 8, 30)、(4, 7, 29)。从 $\theta = (0, 0)$ 出发，取 $\alpha = 0.01$，请逐行计算：一步之后走到哪里？</translation>
    </message>
    <message>
      <source>To $\theta = (0.6675, 1.65)$, where the loss is 77.3, about a quarter of 314.25. The table now shows the next step, with every error about half as large.</source>
      <translation>走到 $\theta = (0.6675, 1.65)$，损失为 77.3，约是 314.25 的四分之一。表中现在是下一步的计算，每个误差都减小了约一半。</translation>
    </message>
    <message>
      <source>Each click shows one more line: ask for it first. Point at the errors, all negative, so both parameters must grow. What if we forgot to divide by the number of rows?</source>
      <translation>每按一次显示一行，先让学生算再揭晓。指出误差全为负，所以两个参数都要增大。追问：如果忘了除以样本数会怎样？</translation>
    </message>
    <message>
      <source>The second step</source>
      <translation>第二步</translation>
    </message>
    <message>
      <source>The same recipe again: predict, subtract, multiply by $x$, average, step. Can you guess the next loss?</source>
      <translation>再来一遍：预测、求误差、乘以 $x$、取平均、更新。猜一猜，下一步的损失是多少？</translation>
    </message>
    <message>
      <source>It is 19.1, about a quarter again. The errors have halved once more, and the loss is made of their squares.</source>
      <translation>是 19.1，又降到约四分之一。误差再次减半，而损失是由误差的平方构成的。</translation>
    </message>
    <message>
      <source>Let the class explain each line. Point out that both gradients use the old $\theta$. What if we updated one parameter before working out the other's gradient? That is a classic bug.</source>
      <translation>请学生逐行解释。强调两个梯度用的都是更新前的 $\theta$。追问：先更新一个参数，再算另一个的梯度行不行？这是编程时的常见错误。</translation>
    </message>
    <message>
      <source>Ten times the step</source>
      <translation>步长放大十倍</translation>
    </message>
    <message>
      <source>Back to the start, with the same gradient but $\alpha = 0.1$. Does ten times the step make ten times the progress?</source>
      <translation>回到起点，梯度不变，改取 $\alpha = 0.1$。步长放大十倍，效果也会好十倍吗？</translation>
    </message>
    <message>
      <source>No: the loss leaps from 314 to 5,135. Every error has changed sign and grown, because the direction was right but the step went far past the bottom.</source>
      <translation>不会：损失从 314 猛增到 5,135。所有误差都变了号，而且更大了。方向没错，但这一步远远越过了最低点。</translation>
    </message>
    <message>
      <source>Take a vote. Afterwards point at the column of errors, now all positive. What if you lower $\alpha$ with ↓ until the loss falls again?</source>
      <translation>先举手表决。运行后指着误差一列：现在全为正。试一试：按 ↓ 调小 $\alpha$，直到损失重新下降。</translation>
    </message>
    <message>
      <source>Now repeat</source>
      <translation>不断重复</translation>
    </message>
    <message>
      <source>These rows obey $y = 2x_1 + 3x_2$ exactly. At $\alpha = 0.01$, how many such steps does it take to find the 2 and the 3?</source>
      <translation>这些样本恰好满足 $y = 2x_1 + 3x_2$。取 $\alpha = 0.01$，要走多少步才能找到系数 2 和 3？</translation>
    </message>
    <message>
      <source>It takes 1,490 steps, although the first 10 remove over 99.9 % of the loss. Gradient descent is nothing more than the step you just did, repeated.</source>
      <translation>要 1,490 步，尽管前 10 步已消去 99.9% 以上的损失。所谓梯度下降，就是把刚才手算的那一步不断重复。</translation>
    </message>
    <message>
      <source>Collect guesses: most are far too low. Point at the iteration axis, which is logarithmic, and at the long flat stretch. What if you raise $\alpha$ once with ↑?</source>
      <translation>收集学生的猜测，多数会偏小。提醒横轴是对数刻度，再指着中间那段长长的平缓区。试一试：按一次 ↑ 调大 $\alpha$。</translation>
    </message>
    <message>
      <source>Recap
$g_j = \frac{1}{m} \sum_{i=1}^{m} (h(x_i) - y_i) \, x_{ij}, \qquad \theta_j \leftarrow \theta_j - \alpha \, g_j$
- Predict, and subtract $y$: that is each row's error.
- Multiply by $x$ and average: that is the gradient.
- Update every $\theta_j$ at once, and repeat.
- Even in the right direction, a step can be too long.</source>
      <translation>小结
$g_j = \frac{1}{m} \sum_{i=1}^{m} (h(x_i) - y_i) \, x_{ij}, \qquad \theta_j \leftarrow \theta_j - \alpha \, g_j$
- 预测值减去 $y$，得到每个样本的误差。
- 误差乘以 $x$ 再取平均，得到梯度。
- 同时更新所有 $\theta_j$，然后重复。
- 方向正确还不够，步长也不能太大。</translation>
    </message>
    <message>
      <source>Ask for the recipe from memory. Point at each part of the formula as it is named. What if there were a million rows: which part would cost the most?</source>
      <translation>请学生凭记忆复述步骤，每说一步就指出公式中对应的部分。追问：如果有一百万个样本，哪一步最费时？</translation>
    </message>
    <message>
      <source>One step at $\alpha = 0.01$ halved every error. Which $\alpha$ brings the loss down to 2 or less in a single step?</source>
      <translation>取 $\alpha = 0.01$ 时，一步能让误差减半。$\alpha$ 取多少，才能只走一步就让损失不超过 2？</translation>
    </message>
    <message>
      <source>Twice the step removes both halves: $\alpha = 0.02$ leaves a loss of 0.17. The predictions change in proportion to $\alpha$, so any more would overshoot.</source>
      <translation>步长加倍，正好把另一半误差也消掉：$\alpha = 0.02$ 时损失只剩 0.17。预测值的变化与 $\alpha$ 成正比，再大就走过头了。</translation>
    </message>
    <message>
      <source>Ask for a reason before a number. Point at how far each prediction moved in the first step. What if you double $\alpha$ again? The errors return with the other sign.</source>
      <translation>先让学生讲理由，再报数。指出第一步里每个预测值移动了多少。试一试：把 $\alpha$ 再加倍，误差又回来了，只是符号相反。</translation>
    </message>
    <message>
      <source>The Learning Rate
$\theta \leftarrow \theta - \alpha \, \frac{dJ}{d\theta}$
- The slope says which way to go.
- The learning rate $\alpha$ says how far, and we choose it.
- One parabola, one start, five rates.</source>
      <translation>学习率
$\theta \leftarrow \theta - \alpha \, \frac{dJ}{d\theta}$
- 导数决定往哪边走。
- 学习率 $\alpha$ 决定走多远，它要由我们来选。
- 同一条抛物线，同一个起点，试五个学习率。</translation>
    </message>
    <message>
      <source>Ask what value they would try first, and why. Point at $\alpha$, the only thing that changes today. What if it were zero?</source>
      <translation>问学生会先试多大的值，为什么。指出这节课只改变 $\alpha$。追问：如果它等于零呢？</translation>
    </message>
    <message>
      <source>A careful start</source>
      <translation>先保守一点</translation>
    </message>
    <message>
      <source>We start with care, at $\alpha = 0.01$. How many steps to the bottom?</source>
      <translation>先保守一点，取 $\alpha = 0.01$。走到最低点要多少步？</translation>
    </message>
    <message>
      <source>It takes 152 steps, as each covers only 6 % of the way that is left. A small rate is safe, but you pay for it in time.</source>
      <translation>要 152 步，因为每一步只走完剩余距离的 6%。学习率小固然稳妥，代价是慢。</translation>
    </message>
    <message>
      <source>Write three guesses on the board. Point at the dots, which merge into a line. What if the rate were half as large? It takes twice as long.</source>
      <translation>把几个猜测写在黑板上。指着密得连成一线的圆点。试一试：学习率减半，步数就要翻倍。</translation>
    </message>
    <message>
      <source>Ten times the rate</source>
      <translation>学习率放大十倍</translation>
    </message>
    <message>
      <source>Now $\alpha = 0.1$, ten times as large, beside the careful run. How many steps this time?</source>
      <translation>放大十倍，取 $\alpha = 0.1$，和刚才的比一比。这次要多少步？</translation>
    </message>
    <message>
      <source>Only 10 steps, against 152. Each now covers 64 % of the way that is left.</source>
      <translation>只要 10 步，而刚才是 152 步。现在每一步能走完剩余距离的 64%。</translation>
    </message>
    <message>
      <source>Ask whether it will be exactly ten times faster. Point at the first long stride. What if you raise the rate once more with ↑?</source>
      <translation>问：会不会恰好快十倍？指着第一步的跨度。试一试：按 ↑ 再调大一次学习率。</translation>
    </message>
    <message>
      <source>Larger still</source>
      <translation>再大一些</translation>
    </message>
    <message>
      <source>Larger was better, so try $\alpha = 0.29$. Will it beat ten steps?</source>
      <translation>既然大一些更快，那就试试 $\alpha = 0.29$。能少于十步吗？</translation>
    </message>
    <message>
      <source>No, it takes 61 steps. Each one jumps over the bottom and lands on the far wall, only a little lower than before.</source>
      <translation>不能，反而要 61 步。每一步都越过最低点落到对面，只比原来低一点点。</translation>
    </message>
    <message>
      <source>Take a vote. Point at the line on the right, too steep and too flat by turns. What if you go back with ← and follow one jump at a time?</source>
      <translation>先举手表决。指着右图的直线：一会儿太陡，一会儿太平。试一试：按 ← 回退，一步一步地看。</translation>
    </message>
    <message>
      <source>A little more</source>
      <translation>再加一点点</translation>
    </message>
    <message>
      <source>Just a little more: $\alpha = 0.33$. What will the loss do?</source>
      <translation>只再加一点点：$\alpha = 0.33$。损失会怎样变化？</translation>
    </message>
    <message>
      <source>It grows: every step points downhill, yet lands higher than the last. Above the limit of 0.314 for this data, the descent diverges.</source>
      <translation>损失越来越大：每一步都朝着下坡方向，落点却一次比一次高。这组数据的学习率上限是 0.314，超过它就会发散。</translation>
    </message>
    <message>
      <source>Have them sketch the loss curve first. Point at the jumps widening: this is where a homework's nan comes from. What if the rate were exactly at the limit? It bounces for ever.</source>
      <translation>先让学生画出自己预想的损失曲线。指着越跳越宽的轨迹：作业里的 nan 就是这么来的。追问：学习率恰好等于上限呢？会永远来回跳。</translation>
    </message>
    <message>
      <source>The best rate</source>
      <translation>最佳学习率</translation>
    </message>
    <message>
      <source>Between too small and too large lies a best rate. How few steps could be enough?</source>
      <translation>太小不行，太大也不行，中间必有一个最佳学习率。最少几步就够了？</translation>
    </message>
    <message>
      <source>Just 1: at $\alpha = 0.157$, half the limit, the step lands on the bottom. That works only because a single parabola has a single curvature.</source>
      <translation>只要 1 步：取上限的一半，即 $\alpha = 0.157$，一步正好落在最低点。这是因为抛物线的二阶导数处处相同。</translation>
    </message>
    <message>
      <source>Ask where a step at the limit lands, and then a step half as long. What if you drag the start somewhere else? It is still one step.</source>
      <translation>先问：学习率取上限时一步落在哪里？步长减半呢？试一试：把起点拖到别处，仍然一步到位。</translation>
    </message>
    <message>
      <source>Recap
$\theta - \theta^* \leftarrow (1 - \alpha J'') \, (\theta - \theta^*)$
- Each step scales the distance to the bottom $\theta^*$; $J''$ is the curvature.
- A small $\alpha$ creeps, and $\alpha = 1/J''$ lands at once.
- A larger $\alpha$ overshoots, and above $2/J''$ it diverges.
- A steeper parabola needs a smaller rate.</source>
      <translation>小结
$\theta - \theta^* \leftarrow (1 - \alpha J'') \, (\theta - \theta^*)$
- 与最低点 $\theta^*$ 的距离每步按比例变化，$J''$ 是曲率。
- $\alpha$ 太小则收敛缓慢，$\alpha = 1/J''$ 时一步到位。
- $\alpha$ 再大就来回振荡，超过 $2/J''$ 则发散。
- 抛物线越陡，学习率就要越小。</translation>
    </message>
    <message>
      <source>Ask which scene goes with which line. Point at the factor in brackets. What if it is negative? What if its size is more than one?</source>
      <translation>问：每一条结论对应哪个场景？指着括号里的系数追问：它是负数会怎样？绝对值大于一呢？</translation>
    </message>
    <message>
      <source>New data, with every $x$ twice as large, and $\alpha = 0.1$ no longer works. Which rate converges within 8 steps?</source>
      <translation>换一组数据，每个 $x$ 都是原来的两倍，$\alpha = 0.1$ 不再管用。学习率取多少，才能在 8 步内收敛？</translation>
    </message>
    <message>
      <source>$\alpha = 0.04$ takes 3 steps. Twice the $x$ makes the parabola four times as steep, so the limit falls to 0.0784, and the best rate is half of that.</source>
      <translation>取 $\alpha = 0.04$，只需 3 步。$x$ 加倍，抛物线的曲率变为四倍，上限随之降到 0.0784，最佳学习率是它的一半。</translation>
    </message>
    <message>
      <source>After each try ask: creeping, or overshooting? Point at which side the first step lands on. What if $y$ had doubled instead? The limit would not move.</source>
      <translation>每试一次都问：是走得太慢，还是走过头了？看第一步落在哪一侧。追问：如果加倍的是 $y$ 呢？上限不变。</translation>
    </message>
    <message>
      <source>Two Parameters and the Contours
$h(x) = \theta_0 + \theta_1 x, \qquad \theta \leftarrow \theta - \alpha \, \nabla J(\theta)$
- Now the line has two knobs: intercept $\theta_0$ and slope $\theta_1$.
- The parabola becomes a bowl, drawn as a map.
- Each contour joins the lines that have the same loss.</source>
      <translation>两个参数与等高线
$h(x) = \theta_0 + \theta_1 x, \qquad \theta \leftarrow \theta - \alpha \, \nabla J(\theta)$
- 现在直线有两个参数：截距 $\theta_0$ 和斜率 $\theta_1$。
- 抛物线变成了碗状曲面，我们用等高线图来表示它。
- 同一条等高线上的各点，损失都相同。</translation>
    </message>
    <message>
      <source>Ask who has read a hiking map. Point at $\nabla J$: one slope for each knob. What if the contours are close together?</source>
      <translation>问谁看过地形图。指着 $\nabla J$：每个参数各有一个偏导数。追问：等高线密集说明什么？</translation>
    </message>
    <message>
      <source>Which way is down?</source>
      <translation>往哪里下降</translation>
    </message>
    <message>
      <source>We predict mark from hours of study, and the star is the best line. Will $\theta$ head straight for it?</source>
      <translation>用学习时长预测成绩，星号表示最优的直线。$\theta$ 会径直走向星号吗？</translation>
    </message>
    <message>
      <source>No: it goes the steepest way, at right angles to the contours. After 10 steps the loss is down from 1,889 to 51, but the intercept is 20 and should be 37.</source>
      <translation>不会：它沿最陡的方向下降，与等高线垂直。10 步后损失从 1,889 降到 51，但截距才到 20，而最优值是 37。</translation>
    </message>
    <message>
      <source>Have someone draw their guess with the pen. Point at the right angle where the path crosses a contour. What if the contours were circles?</source>
      <translation>请一位学生用画笔画出预想的路线。指出轨迹与等高线处处垂直。追问：如果等高线是圆呢？</translation>
    </message>
    <message>
      <source>Along the valley</source>
      <translation>沿着谷底走</translation>
    </message>
    <message>
      <source>Ten steps brought us to the valley floor, and removed most of the loss. How many more to the star?</source>
      <translation>十步就到了谷底，损失也消去了大半。到星号还要多少步？</translation>
    </message>
    <message>
      <source>About 400 more, to reach intercept 37.2 and slope 15.9. Along the floor a higher intercept makes up for a lower slope, so the loss hardly changes and steps are tiny.</source>
      <translation>还要约 400 步，才到达截距 37.2、斜率 15.9。沿着谷底，截距增大与斜率减小相互抵消，损失变化很小，步长也就很小。</translation>
    </message>
    <message>
      <source>Collect guesses. Point at the line, which now pivots about the middle of the points. What if you drag the start onto the valley floor, far from the star?</source>
      <translation>收集学生的猜测。指着左图：直线此时绕着数据的中部转动。试一试：把起点拖到谷底上远离星号的地方。</translation>
    </message>
    <message>
      <source>The bowl behind the map</source>
      <translation>等高线背后的曲面</translation>
    </message>
    <message>
      <source>The contours are a map of this bowl, seen from above. Could a start on the opposite wall get stuck short of the star?</source>
      <translation>等高线图就是这个曲面的俯视图。如果从对面的坡上出发，会不会卡在半路，到不了星号？</translation>
    </message>
    <message>
      <source>No, it ends at the same star, $\theta = (37.2, 15.9)$. The squared error of a line makes one bowl with one bottom, so no start can be trapped anywhere else.</source>
      <translation>不会，仍然停在星号处，$\theta = (37.2, 15.9)$。线性模型的平方损失是凸的，只有一个最低点，从哪里出发都不会困在别处。</translation>
    </message>
    <message>
      <source>Take a vote. Turn the bowl until it looks like the map. What if you drag the start to any corner?</source>
      <translation>先举手表决。转动曲面，直到它与右图一致。试一试：把起点拖到任意一个角落。</translation>
    </message>
    <message>
      <source>In a hurry</source>
      <translation>想走快一点</translation>
    </message>
    <message>
      <source>We start nearer the floor, and to hurry along it we push $\alpha$ from 0.1 up to 0.53. What will the path look like?</source>
      <translation>从离谷底较近的地方出发，并且为了走快些，把 $\alpha$ 从 0.1 提高到 0.53。轨迹会是什么形状？</translation>
    </message>
    <message>
      <source>It zigzags from wall to wall as it works along the floor. The steep direction limits $\alpha$ to 0.566, and the flat direction has to make do with that.</source>
      <translation>轨迹呈锯齿形，在两壁之间来回振荡着前进。陡的方向把 $\alpha$ 限制在 0.566 以下，平缓的方向也只能用这个学习率。</translation>
    </message>
    <message>
      <source>Have them draw the path in the air. Point across the valley, and then along it: two parabolas share one rate. What if you press ↑ once? It diverges.</source>
      <translation>让学生用手比划轨迹。先指横跨山谷的方向，再指沿谷底的方向：两条抛物线共用一个学习率。试一试：按一次 ↑，就发散了。</translation>
    </message>
    <message>
      <source>Recap
$\nabla J = \left( \frac{\partial J}{\partial \theta_0}, \; \frac{\partial J}{\partial \theta_1} \right)$
- The gradient is at right angles to the contours, so a step need not aim at the bottom.
- The steep direction sets the limit on the rate.
- The flat direction sets the number of steps.</source>
      <translation>小结
$\nabla J = \left( \frac{\partial J}{\partial \theta_0}, \; \frac{\partial J}{\partial \theta_1} \right)$
- 梯度与等高线垂直，下降方向未必指向最低点。
- 最陡的方向决定学习率的上限。
- 最平缓的方向决定要走多少步。</translation>
    </message>
    <message>
      <source>Ask which shape of bowl would be easiest. Point at the last two lines, which pull against each other. What if we could reshape the bowl? That is the next lesson.</source>
      <translation>问：什么形状的曲面最容易下降？指出后两条结论互相牵制。追问：能不能改变曲面的形状？这正是下一课的内容。</translation>
    </message>
    <message>
      <source>A longer valley, whose rate limit is 0.0546. We are at half of that: which rate converges within 800 steps?</source>
      <translation>这条山谷更狭长，学习率上限是 0.0546，现在取的是它的一半。学习率取多少，才能在 800 步内收敛？</translation>
    </message>
    <message>
      <source>Just under the limit: $\alpha = 0.052$ takes 687 steps. Half the limit suits the steep direction, but the time goes on the flat one, which wants all it can get.</source>
      <translation>取略低于上限的值：$\alpha = 0.052$ 时需 687 步。上限的一半只对陡的方向最合适，而时间都花在平缓的方向上，那里学习率越大越快。</translation>
    </message>
    <message>
      <source>Ask which direction uses up the steps. Point at the zigzag, which is a price worth paying. What if you go right up to the limit? The zigzag outlasts the valley.</source>
      <translation>问：步数主要耗在哪个方向上？指出为此付出一些振荡是值得的。试一试：紧贴上限会怎样？振荡迟迟不衰减，反而更慢。</translation>
    </message>
    <message>
      <source>hours</source>
      <translation>时长</translation>
    </message>
    <message>
      <source>mark</source>
      <translation>成绩</translation>
    </message>
    <message>
      <source>Why Standardize
$z = \frac{x - \mu}{\sigma}, \qquad h = \theta_0 + \theta_1 z$
- $\mu$ is a feature's mean, and $\sigma$ its standard deviation.
- It is only a change of origin and unit.
- Why should the descent care?</source>
      <translation>为什么要标准化
$z = \frac{x - \mu}{\sigma}, \qquad h = \theta_0 + \theta_1 z$
- $\mu$ 是特征的均值，$\sigma$ 是它的标准差。
- 这不过是换了原点和单位。
- 它为什么会影响梯度下降？</translation>
    </message>
    <message>
      <source>Ask whether a flat is dearer when measured in square feet. Point at $z$, which has no unit. What if a flat is of average size: what is its $z$?</source>
      <translation>问：改用平方英尺计量，房租会变吗？指出 $z$ 没有单位。追问：面积恰好等于均值的房子，$z$ 是多少？</translation>
    </message>
    <message>
      <source>Raw numbers</source>
      <translation>直接用原始数据</translation>
    </message>
    <message>
      <source>We predict rent from area, with areas of 30 to 140 m². Are 2,000 steps enough to fit one straight line?</source>
      <translation>用面积预测租金，面积在 30 到 140 m² 之间。只拟合一条直线，2,000 步够不够？</translation>
    </message>
    <message>
      <source>Not nearly: the intercept has crept to 16 and should be 302. The valley is about 250 times longer than it is wide, so its contours look like parallel lines.</source>
      <translation>远远不够：截距才挪到 16，而最优值是 302。这条山谷的长度约是宽度的 250 倍，等高线看上去就像一组平行线。</translation>
    </message>
    <message>
      <source>Take a vote. Point at the gap between the two lines at the small flats, and at the long way left to the star. What if you let it keep going?</source>
      <translation>先举手表决。指出两条直线在小面积一端的差距，以及离星号还有多远。试一试：让它继续迭代下去。</translation>
    </message>
    <message>
      <source>A larger rate</source>
      <translation>调大学习率</translation>
    </message>
    <message>
      <source>That was slow. Will it help to raise $\alpha$ from 0.0002 to 0.00025?</source>
      <translation>太慢了。把 $\alpha$ 从 0.0002 提高到 0.00025，会有帮助吗？</translation>
    </message>
    <message>
      <source>No: the slope swings ever wider, as it cannot bear a rate above 0.000239. The intercept has barely moved and needs a far larger one, but both share one $\alpha$.</source>
      <translation>没有：斜率越摆越大，因为它承受不了 0.000239 以上的学习率。截距几乎没动，需要大得多的学习率，可两者只能共用一个 $\alpha$。</translation>
    </message>
    <message>
      <source>Ask what they would try first at home: it is usually this. Point at one parameter swinging while the other lies still. What if each had a rate of its own?</source>
      <translation>问学生自己遇到这种情况会先试什么，多半就是调大学习率。指出一个参数剧烈摆动，另一个纹丝不动。追问：能不能各用各的学习率？</translation>
    </message>
    <message>
      <source>Now standardize: subtract the mean area, and divide by its standard deviation. How many steps will it take?</source>
      <translation>现在做标准化：面积先减去均值，再除以标准差。这次要多少步？</translation>
    </message>
    <message>
      <source>Only 30, in a straight line. The valley has become a round bowl, so downhill points at the answer, and $\alpha$ can be 0.3.</source>
      <translation>只要 30 步，而且走的是直线。狭长的山谷变成了圆形的碗，负梯度直指最优解，$\alpha$ 也可以取到 0.3。</translation>
    </message>
    <message>
      <source>Ask what has happened to the contours. Point at the axes: $\theta_0$ is now the rent of an average flat. What if you raise $\alpha$ with ↑, and again?</source>
      <translation>问：等高线发生了什么变化？指着坐标轴：$\theta_0$ 现在表示平均面积的房子的租金。试一试：连按几次 ↑ 调大 $\alpha$。</translation>
    </message>
    <message>
      <source>Two journeys</source>
      <translation>两种走法</translation>
    </message>
    <message>
      <source>We changed the numbers. If the raw run has all the time it needs, will the two find the same line?</source>
      <translation>数据已经被我们改过了。如果让原始数据上的下降一直跑下去，两者会得到同一条直线吗？</translation>
    </message>
    <message>
      <source>Yes, both find rent = 302 + 11·area: one in 30 steps, the other in about 300,000. Standardizing changes the journey, not the destination.</source>
      <translation>会，两者都得到 租金 = 302 + 11·面积，只是一个用了 30 步，另一个用了约 300,000 步。标准化只改变过程，不改变结果。</translation>
    </message>
    <message>
      <source>Take a vote. Point at the logarithmic axis, and at the raw run's long plateau. What if a new flat comes in? Scale it with the same $\mu$ and $\sigma$.</source>
      <translation>先举手表决。提醒横轴是对数刻度，指出原始数据那条曲线的长长的平坦段。追问：来了一个新样本怎么办？要用同样的 $\mu$ 和 $\sigma$ 来变换。</translation>
    </message>
    <message>
      <source>Recap
$h = \theta_0 + \theta_1 \frac{x - \mu}{\sigma} = \left( \theta_0 - \frac{\theta_1 \mu}{\sigma} \right) + \frac{\theta_1}{\sigma} \, x$
- A feature that is large, or far from zero, makes a long valley.
- Standardizing makes the bowl rounder, so a far larger rate is safe.
- Multiply out, and it is the same line.</source>
      <translation>小结
$h = \theta_0 + \theta_1 \frac{x - \mu}{\sigma} = \left( \theta_0 - \frac{\theta_1 \mu}{\sigma} \right) + \frac{\theta_1}{\sigma} \, x$
- 特征的数值很大或远离零点，损失曲面就会成为狭长的山谷。
- 标准化使等高线更接近圆，可以放心使用大得多的学习率。
- 把式子展开，得到的还是同一条直线。</translation>
    </message>
    <message>
      <source>Ask them to find the intercept and the slope in the formula. What if two features are nearly copies of each other? That valley stays, even when standardized.</source>
      <translation>请学生在公式里找出截距和斜率。追问：如果两个特征几乎相同呢？这种山谷即使标准化也消除不了。</translation>
    </message>
    <message>
      <source>Used cars: price from mileage. After 1,000 steps the line still slopes the wrong way. Can you converge within 10?</source>
      <translation>用里程预测二手车的价格。走了 1,000 步，直线连倾斜方向都不对。你能让它在 10 步内收敛吗？</translation>
    </message>
    <message>
      <source>Standardize, and then raise the rate: at $\alpha = 1$ it takes 1 step. The round bowl has the same curvature every way, but only a larger rate makes use of it.</source>
      <translation>先标准化，再调大学习率：$\alpha = 1$ 时只需 1 步。标准化后各方向的曲率相同，但学习率不跟着调大，这个好处就用不上。</translation>
    </message>
    <message>
      <source>Let them try the rate alone first. Point at the contours when the data is standardized. What if you standardize and keep the tiny rate? It is still slow.</source>
      <translation>先让学生只调学习率。切换到标准化时，指出等高线的变化。试一试：只标准化而不改学习率，照样很慢。</translation>
    </message>
    <message>
      <source>area</source>
      <translation>面积</translation>
    </message>
    <message>
      <source>rent</source>
      <translation>租金</translation>
    </message>
    <message>
      <source>mileage</source>
      <translation>里程</translation>
    </message>
    <message>
      <source>price</source>
      <translation>价格</translation>
    </message>
    <message>
      <source>Batch against Stochastic
$g = \frac{1}{b} \sum_{i \in B} (h(x_i) - y_i) \, x_i, \qquad \theta \leftarrow \theta - \alpha \, g$
- Each step looks at a set $B$ of $b$ rows.
- Batch descent takes them all, and stochastic descent one at random.
- Mini-batch descent takes a few.</source>
      <translation>批量梯度下降与随机梯度下降
$g = \frac{1}{b} \sum_{i \in B} (h(x_i) - y_i) \, x_i, \qquad \theta \leftarrow \theta - \alpha \, g$
- 每一步使用一批样本 $B$，其中有 $b$ 个样本。
- 批量梯度下降用全部样本，随机梯度下降只随机抽一个。
- 小批量梯度下降每次抽取若干个。</translation>
    </message>
    <message>
      <source>Ask how a poll can speak for a whole country. Point at $b$, the only thing that differs. What if there were a billion rows?</source>
      <translation>问：抽样调查为什么能代表总体？指出三种方法的区别只在 $b$。追问：如果有十亿个样本呢？</translation>
    </message>
    <message>
      <source>A race</source>
      <translation>比一比</translation>
    </message>
    <message>
      <source>Stochastic uses one random row a step, at $\alpha = 0.01$; batch uses all four, at $\alpha = 0.001$. Which converges first?</source>
      <translation>随机梯度下降每步用一个样本，$\alpha = 0.01$；批量梯度下降用全部四个，$\alpha = 0.001$。谁先收敛？</translation>
    </message>
    <message>
      <source>Stochastic, in 1,514 steps against 14,935. But was that a fair race?</source>
      <translation>随机梯度下降先收敛，用了 1,514 步，批量梯度下降用了 14,935 步。不过，这样比公平吗？</translation>
    </message>
    <message>
      <source>Take a vote, and wait for someone to object. Point at the two rates only afterwards. What if the rates were swapped?</source>
      <translation>先举手表决，等学生自己提出异议，之后再指出两个学习率不同。追问：把两个学习率对调会怎样？</translation>
    </message>
    <message>
      <source>At the same rate</source>
      <translation>学习率相同时</translation>
    </message>
    <message>
      <source>The two had different rates, so give both $\alpha = 0.01$. Which of them needs fewer steps now?</source>
      <translation>刚才两者的学习率不同，现在都取 $\alpha = 0.01$。谁用的步数更少？</translation>
    </message>
    <message>
      <source>It is close: 1,490 steps for batch and 1,514 for stochastic, and other draws can reverse that. The first race was won by the rate, not by the method.</source>
      <translation>相差无几：批量梯度下降 1,490 步，随机梯度下降 1,514 步，换个随机种子还可能反过来。上一场赢在学习率，而不在方法。</translation>
    </message>
    <message>
      <source>Ask what else should be equal in a fair test. Point at the ragged curve following the smooth one: on average a row points the right way. What if you change the seed?</source>
      <translation>问：公平的比较还要控制什么？指出锯齿曲线紧跟着光滑曲线：平均而言，单个样本给出的方向是对的。试一试：换一个随机种子。</translation>
    </message>
    <message>
      <source>Noisy data</source>
      <translation>有噪声的数据</translation>
    </message>
    <message>
      <source>Now 200 noisy rows, which no line fits exactly. Stepping on one row at a time, will $\theta$ come to rest on the star?</source>
      <translation>换成 200 个带噪声的样本，没有直线能穿过所有点。每步只用一个样本，$\theta$ 能停在星号上吗？</translation>
    </message>
    <message>
      <source>Never: it gets close, and then jitters. Even at the star each row pulls its own way, and only their average is zero.</source>
      <translation>不能：它走到附近后就不停地抖动。即使在最优点，每个样本的梯度也各不相同，只是平均起来为零。</translation>
    </message>
    <message>
      <source>Ask why the four rows did settle: a line fitted them exactly. Step with →, and point at the marked row pulling the line. What if you lower the rate with ↓?</source>
      <translation>问：刚才的四个样本为什么能停下？因为它们能被精确拟合。按 → 单步执行，看标出的样本怎样拉动直线。试一试：按 ↓ 调小学习率。</translation>
    </message>
    <message>
      <source>Count the cost</source>
      <translation>算算计算量</translation>
    </message>
    <message>
      <source>A batch step reads 200 rows, a stochastic step just one. Counting rows read, which gets close first?</source>
      <translation>批量梯度下降每步要算 200 个样本，随机梯度下降只算一个。按处理的样本数来比，谁先接近最优？</translation>
    </message>
    <message>
      <source>Stochastic comes within 10 % of the best loss after 168 rows, and batch after 4,600. But only batch settles: cheap steps get near, and exact steps arrive.</source>
      <translation>随机梯度下降处理 168 个样本，损失与最优值的差距就不到 10%，批量梯度下降要 4,600 个。前者省计算，但只有后者能精确收敛。</translation>
    </message>
    <message>
      <source>Ask what a step costs. Point at the axis, which now counts rows: stochastic is close before batch has taken one step, though batch has the larger rate. What if there were a million rows?</source>
      <translation>问：走一步的代价是什么？指出横轴现在是样本数：批量梯度下降的学习率更大，可它一步还没走完，对手已接近最优。追问：如果有一百万个样本呢？</translation>
    </message>
    <message>
      <source>A few rows at a time</source>
      <translation>每次用一小批</translation>
    </message>
    <message>
      <source>A mini-batch averages 16 rows a step, at the same rate. How much of the jitter is left?</source>
      <translation>小批量梯度下降每步对 16 个样本取平均，学习率不变。抖动还剩多少？</translation>
    </message>
    <message>
      <source>Its loss hovers about 16 times closer to the best, for 16 times the work a step. The batch size is a dial between cost and precision.</source>
      <translation>损失与最优值的差距降到约十六分之一，每步计算量则增至 16 倍。选择批量大小，就是在计算量与精度之间权衡。</translation>
    </message>
    <message>
      <source>Ask how the variance of a mean depends on the sample size. Point at the two bands of loss. What if you keep one row, and lower the rate instead? Less jitter, but a slower start.</source>
      <translation>问：样本均值的方差与样本量有什么关系？对比两条损失曲线的波动范围。试一试：仍用一个样本，改为调小学习率，抖动小了，但起步更慢。</translation>
    </message>
    <message>
      <source>Recap
$J - J_{\min} \propto \frac{\alpha}{b}$
- One row gives a rough gradient at a small cost, and is right on average.
- On noisy data the loss then hovers above its minimum.
- A larger batch or a smaller rate lowers that floor, and costs time.
- In a fair race, change one thing, and count the rows read.</source>
      <translation>小结
$J - J_{\min} \propto \frac{\alpha}{b}$
- 单个样本的梯度计算量小、噪声大，但平均而言是准确的。
- 数据有噪声时，损失会在最小值上方波动。
- 增大批量或减小学习率都能减轻波动，代价是更费时。
- 公平比较：只改一个因素，并按处理的样本数计算代价。</translation>
    </message>
    <message>
      <source>Ask which method they would use on a huge table. Point at the two ways to lower the floor. What if the rate started large, and then fell? That is a schedule.</source>
      <translation>问：数据量极大时该选哪种方法？指出减轻波动的两个办法。追问：学习率先大后小会怎样？这就是学习率衰减。</translation>
    </message>
    <message>
      <source>Rent from area, with 500 steps of one row each. The best loss is 4,102: which rate ends at 4,200 or less?</source>
      <translation>用面积预测租金，共走 500 步，每步一个样本。最小损失是 4,102，学习率取多少，最终损失才不超过 4,200？</translation>
    </message>
    <message>
      <source>$\alpha = 0.02$ ends at 4,142. A much larger rate jitters too widely, and a much smaller one has not arrived when the steps run out.</source>
      <translation>取 $\alpha = 0.02$，最终损失为 4,142。学习率大得多则抖动太大，小得多则步数用完了还没走到。</translation>
    </message>
    <message>
      <source>After each try ask: still falling, or already jittering? Point at the end of the loss curve. What if a large rate passes by luck? Ask whether it would with other draws.</source>
      <translation>每试一次都问：是还在下降，还是已经在抖动？看损失曲线的末端。如果有人用大学习率碰巧达标，就问：换一批抽样还行吗？</translation>
    </message>
    <message>
      <source>When to Stop
$J &lt; \varepsilon \qquad\qquad |\Delta J| &lt; \varepsilon$
- A descent gets ever closer, and need never arrive.
- We could stop when the loss is small, or when it hardly changes.
- Does stopping mean that we are there?</source>
      <translation>何时停止迭代
$J &lt; \varepsilon \qquad\qquad |\Delta J| &lt; \varepsilon$
- 梯度下降可以无限逼近最优解，却未必真正到达。
- 可以在损失很小时停止，也可以在损失几乎不变时停止。
- 停下来，就等于收敛了吗？</translation>
    </message>
    <message>
      <source>Ask how their own loops end. Point at $\varepsilon$, which someone has to choose. What if the target were in cents instead of dollars?</source>
      <translation>问学生自己写的循环是怎样结束的。指出阈值 $\varepsilon$ 要由人来定。追问：如果目标值的单位从元改成分呢？</translation>
    </message>
    <message>
      <source>When the loss is small</source>
      <translation>损失很小时停止</translation>
    </message>
    <message>
      <source>First rule: stop when $J &lt; 0.01$. These rows obey $y = 2x_1 + 3x_2$, so will we get the 2 and the 3?</source>
      <translation>第一种准则：$J &lt; 0.01$ 时停止。这些样本满足 $y = 2x_1 + 3x_2$，能得到系数 2 和 3 吗？</translation>
    </message>
    <message>
      <source>No: it stops at $\theta = (1.83, 3.07)$. Along a flat valley the loss can be small while $\theta$ is still well off.</source>
      <translation>不能：它停在 $\theta = (1.83, 3.07)$。在平缓的谷底，损失可以很小，而 $\theta$ 仍有明显偏差。</translation>
    </message>
    <message>
      <source>Take a vote. Point at the gap between each curve and its dashed line. What if we only want predictions for rows like these? Then this may be good enough.</source>
      <translation>先举手表决。指出每条曲线与对应虚线之间的差距。追问：如果只想预测类似的样本呢？那也许已经够用了。</translation>
    </message>
    <message>
      <source>The same rule, other data</source>
      <translation>同一准则，换组数据</translation>
    </message>
    <message>
      <source>The same rule, $J &lt; 0.01$, as we predict mark from hours of study. When will it be met?</source>
      <translation>仍用 $J &lt; 0.01$ 这条准则，改为用学习时长预测成绩。什么时候能满足？</translation>
    </message>
    <message>
      <source>Never: even the best line has a loss of 9.11, so only the cap of 1,000 steps ends the run. Always set a cap.</source>
      <translation>永远不能：最好的直线损失也有 9.11，全靠 1,000 步的上限才停下来。所以一定要设置最大迭代次数。</translation>
    </message>
    <message>
      <source>Ask for a number of steps. Point at the scatter about the line, which no line can remove. What if we chose a higher threshold? We would need to know the best loss first.</source>
      <translation>请学生猜步数。指出数据点散布在直线两侧，这部分误差无法消除。追问：把阈值调高行不行？那得事先知道最小损失。</translation>
    </message>
    <message>
      <source>When the loss stops falling</source>
      <translation>损失不再下降时停止</translation>
    </message>
    <message>
      <source>Second rule: stop when $|\Delta J| &lt; 0.1$. For these rents the loss starts near 840,000, so is that strict enough?</source>
      <translation>第二种准则：$|\Delta J| &lt; 0.1$ 时停止。这组租金数据的初始损失约为 840,000，这个阈值够严格吗？</translation>
    </message>
    <message>
      <source>No: it stops after 17 steps with a loss of 10,130, when 4,102 is possible. A flat curve may mean a slow valley, not the bottom.</source>
      <translation>不够：17 步就停了，损失为 10,130，而最小值是 4,102。曲线变平，可能只是进入了平缓的山谷，并不代表到了最低点。</translation>
    </message>
    <message>
      <source>Ask whether they would trust this curve without the dashed line. Point at the two lines on the left. What if you take the rule away? The loss falls on, very slowly.</source>
      <translation>问：如果没有那条虚线，你会相信这条曲线已经收敛吗？指出左图两条直线并不重合。试一试：去掉这条准则，损失还会缓慢下降。</translation>
    </message>
    <message>
      <source>The same rule, standardized</source>
      <translation>同一准则，先标准化</translation>
    </message>
    <message>
      <source>The same flats and the same rule, but standardized, with $\alpha = 0.9$. Will it stop too early again?</source>
      <translation>同样的数据，同样的准则，但先做标准化，取 $\alpha = 0.9$。还会过早停止吗？</translation>
    </message>
    <message>
      <source>No: it stops after 5 steps, at the best loss of 4,102. In a round bowl with a good rate, little progress does mean that little is left.</source>
      <translation>不会：5 步后停止，损失已达到最小值 4,102。等高线是圆、学习率又合适时，下降得少才真正说明快到了。</translation>
    </message>
    <message>
      <source>Ask what has changed, since the rule has not. Point at the curve meeting the dashed line. What if the rate were tiny? The rule would fire short of the bottom again.</source>
      <translation>问：准则没变，变的是什么？指出曲线这次贴到了虚线上。试一试：把学习率调得极小，又会提前停止。</translation>
    </message>
    <message>
      <source>Recap
$|\Delta J| \approx \alpha \, \| \nabla J \|^2$
- A threshold on $J$ may be met too early, or never.
- A small change may only mean a flat valley, or a small rate.
- Standardize, tighten the threshold until the answer stays put, and set a cap.</source>
      <translation>小结
$|\Delta J| \approx \alpha \, \| \nabla J \|^2$
- 对 $J$ 设阈值，可能过早满足，也可能永远满足不了。
- 损失变化小，也许只是因为山谷平缓或学习率太小。
- 先标准化，再收紧阈值直到结果稳定，并设置最大迭代次数。</translation>
    </message>
    <message>
      <source>Ask for the two ways in which the right side can be small. Point at the rate in it. What if we tested the gradient itself?</source>
      <translation>问：公式右边在哪两种情况下会很小？指出其中含有学习率。追问：直接检查梯度的大小会怎样？</translation>
    </message>
    <message>
      <source>The rule $|\Delta J| &lt; 1$ stops this run too early. Which threshold lets it converge, yet stops it within 200 steps?</source>
      <translation>准则 $|\Delta J| &lt; 1$ 使迭代过早停止。阈值取多少，才能既收敛，又在 200 步内停下？</translation>
    </message>
    <message>
      <source>A tiny one: $10^{-8}$ stops it, converged, after 160 steps. The loss is flat near the bottom, so each further digit of $\theta$ takes two more digits of $J$.</source>
      <translation>阈值要非常小：取 $10^{-8}$ 时，160 步后收敛并停止。最低点附近损失很平，$\theta$ 每精确一位，$J$ 就要多精确两位。</translation>
    </message>
    <message>
      <source>Ask them to go by factors of a hundred. Point at the verdict, since the curve looks finished long before. What if the threshold is far smaller still? The steps run over.</source>
      <translation>建议学生每次把阈值减小两个数量级。要看结论栏，因为曲线早就显得平了。试一试：阈值再小很多，步数就超了。</translation>
    </message>
    <message>
      <source>Momentum and Adam
$v \leftarrow \beta v + g, \qquad \theta \leftarrow \theta - \alpha \, v$
- Plain descent forgets each gradient $g$ at once.
- Momentum keeps a share $\beta$ of its velocity $v$, like a rolling ball.
- Can memory help in a long valley?</source>
      <translation>动量法与 Adam
$v \leftarrow \beta v + g, \qquad \theta \leftarrow \theta - \alpha \, v$
- 普通梯度下降只看当前的梯度 $g$。
- 动量法按比例 $\beta$ 保留原有的速度 $v$，就像滚动的小球。
- 在狭长的山谷里，惯性能帮上忙吗？</translation>
    </message>
    <message>
      <source>Ask how a ball rolls down a gutter. Point at $\beta$: what it does not keep is lost to friction. What if it were zero? That is plain descent.</source>
      <translation>问：小球在水槽里会怎样滚？指着 $\beta$：没保留下来的那部分相当于摩擦。追问：它等于零呢？就是普通梯度下降。</translation>
    </message>
    <message>
      <source>A rolling ball</source>
      <translation>滚动的小球</translation>
    </message>
    <message>
      <source>Momentum keeps 80 % of its last step. At the same $\alpha$, will it beat plain descent down this valley?</source>
      <translation>动量法保留上一步的 80%。学习率 $\alpha$ 相同时，它在这条山谷里能比普通梯度下降快吗？</translation>
    </message>
    <message>
      <source>Easily, in 84 steps against 694. Pushes across the valley cancel out, while pushes along it add up.</source>
      <translation>快得多：只用 84 步，普通梯度下降要 694 步。横跨山谷的梯度相互抵消，沿着谷底的梯度不断累积。</translation>
    </message>
    <message>
      <source>Take a vote. Point at the plain run zigzagging nearly on the spot, while momentum strides ahead. What if you lower $\beta$ toward zero?</source>
      <translation>先举手表决。指出普通梯度下降几乎在原地振荡，动量法却大步前进。试一试：把 $\beta$ 逐渐调到零。</translation>
    </message>
    <message>
      <source>More momentum</source>
      <translation>加大动量</translation>
    </message>
    <message>
      <source>If keeping 80 % is good, is keeping 98 % better?</source>
      <translation>保留 80% 效果不错，保留 98% 会更好吗？</translation>
    </message>
    <message>
      <source>No, it takes 701 steps instead of 84. With so little friction the ball rolls past the answer again and again.</source>
      <translation>不会，步数从 84 增加到 701。摩擦太小，小球一次又一次冲过最优点。</translation>
    </message>
    <message>
      <source>Ask what a ball does with no friction. Point at the swings, which die away slowly. What if the valley were far longer? Keep that for the exercise.</source>
      <translation>问：没有摩擦时小球会怎样？指出振荡衰减得很慢。追问：如果山谷长得多呢？这个问题留到练习。</translation>
    </message>
    <message>
      <source>A rate for each parameter</source>
      <translation>每个参数各有步长</translation>
    </message>
    <message>
      <source>Adam scales each parameter's step by the size of its own gradients. Who wins on raw areas, in a far longer valley?</source>
      <translation>Adam 按各参数自身梯度的大小来缩放步长。未标准化的面积数据形成更狭长的山谷，这次谁最快？</translation>
    </message>
    <message>
      <source>Adam, in about 650 steps; momentum needs 60,000 and plain descent 300,000. Adam can use $\alpha = 10$ here, while the others diverge at 0.0005.</source>
      <translation>Adam 最快，约 650 步；动量法要 60,000 步，普通梯度下降要 300,000 步。这里 Adam 可以取 $\alpha = 10$，另两种方法取 0.0005 就会发散。</translation>
    </message>
    <message>
      <source>Ask which parameter needs the larger steps. Point at the logarithmic axis, and at the three rates. What if Adam had the others' rate? It would be the slowest.</source>
      <translation>问：哪个参数需要更大的步长？提醒横轴是对数刻度，三者的学习率也不同。试一试：让 Adam 用另两者的学习率，它反而最慢。</translation>
    </message>
    <message>
      <source>In a round bowl</source>
      <translation>在圆形的碗里</translation>
    </message>
    <message>
      <source>The same three on the same flats, now standardized into a round bowl. Who wins this time?</source>
      <translation>还是这三种方法、这组数据，但先做标准化，等高线成了圆。这次谁最快？</translation>
    </message>
    <message>
      <source>Plain descent, in 30 steps; momentum overshoots and needs 68, and Adam 157. They are cures for a long valley, and here there is none.</source>
      <translation>普通梯度下降最快，只要 30 步；动量法冲过了头，要 68 步，Adam 要 157 步。它们是为狭长山谷设计的，这里没有用武之地。</translation>
    </message>
    <message>
      <source>Take a vote: most will pick Adam. Point at the paths that run past the star. What if there were millions of parameters, and no way to make the bowl round?</source>
      <translation>先举手表决，多数人会选 Adam。指着冲过星号的轨迹。追问：如果有上百万个参数，又没法把等高线变圆呢？</translation>
    </message>
    <message>
      <source>Recap
- Momentum adds up the pushes that agree, and cancels those that alternate.
- Too large a $\beta$ overshoots. The longer the valley, the more it can use.
- Adam divides a mean gradient by its root mean square, for each parameter:
$\theta_j \leftarrow \theta_j - \alpha \, \frac{\hat{v}_j}{\sqrt{\hat{s}_j} + \varepsilon}$
- Neither is needed in a round bowl.</source>
      <translation>小结
- 动量法让方向一致的梯度累积，让来回变号的梯度抵消。
- $\beta$ 太大会冲过头；山谷越狭长，合适的 $\beta$ 越大。
- Adam 对每个参数，用梯度的均值除以梯度的均方根：
$\theta_j \leftarrow \theta_j - \alpha \, \frac{\hat{v}_j}{\sqrt{\hat{s}_j} + \varepsilon}$
- 等高线是圆时，两者都不需要。</translation>
    </message>
    <message>
      <source>Ask what they would try first on a slow fit: standardizing. Point at the fraction, which has no unit. What if every gradient were ten times as large? Adam's step is the same.</source>
      <translation>问：收敛太慢时应该先试什么？答案是标准化。指出这个分式没有单位。追问：梯度全都放大十倍呢？Adam 的步长不变。</translation>
    </message>
    <message>
      <source>Back in the long valley of raw areas, $\beta = 0.8$ needs 60,000 steps. Which $\beta$ converges within 6,000?</source>
      <translation>回到未标准化的狭长山谷，$\beta = 0.8$ 要走 60,000 步。$\beta$ 取多少，才能在 6,000 步内收敛？</translation>
    </message>
    <message>
      <source>$\beta = 0.99$ takes 1,829 steps. On a long, flat floor the speed builds up to $1/(1 - \beta)$ times that of plain descent, so a longer valley wants less friction.</source>
      <translation>取 $\beta = 0.99$，需 1,829 步。在又长又平的谷底，速度能累积到普通梯度下降的 $1/(1 - \beta)$ 倍，所以山谷越长，摩擦就该越小。</translation>
    </message>
    <message>
      <source>Ask how many times faster it must go. Point at the loss: a long plateau wants more momentum, and long ringing less. What if you add another nine? It rings for too long.</source>
      <translation>问：需要快多少倍？看损失曲线：平坦段长就加大动量，振荡久就减小动量。试一试：小数点后再添一个九，振荡就太久了。</translation>
    </message>
    <message>
      <source>Outliers
$J = \frac{1}{2m} \sum_{i=1}^{m} e_i^2, \qquad e_i = h(x_i) - y_i$
- Every row has a say in the line, through its error $e_i$.
- Real tables have typing errors.
- How much harm can one row do?</source>
      <translation>离群点
$J = \frac{1}{2m} \sum_{i=1}^{m} e_i^2, \qquad e_i = h(x_i) - y_i$
- 每个样本都通过自己的误差 $e_i$ 影响直线。
- 真实数据难免有录入错误。
- 一个错误的样本能造成多大影响？</translation>
    </message>
    <message>
      <source>Ask who has ever mistyped a number. Point at the square. What if one error is ten times the others: how much more does it count?</source>
      <translation>问谁有过输错数字的经历。指着平方追问：如果一个误差是其他误差的十倍，它在损失里占的分量是几倍？</translation>
    </message>
    <message>
      <source>Clean data</source>
      <translation>干净的数据</translation>
    </message>
    <message>
      <source>Twenty students, their hours of study and their marks. How many marks is one more hour worth?</source>
      <translation>这是二十名学生的学习时长和成绩。多学一小时，成绩能提高几分？</translation>
    </message>
    <message>
      <source>About 4.1 marks an hour. No row is far from the line, so every row has a small say in it.</source>
      <translation>每小时约 4.1 分。所有样本都离直线不远，每个样本的影响都不大。</translation>
    </message>
    <message>
      <source>Ask for an estimate from the two ends of the cloud, and write the slope on the board. Point at the short error bars. What if you drag one point a little?</source>
      <translation>请学生根据两端的点估计斜率，并把结果写在黑板上。指出误差线都很短。试一试：把一个点稍微拖动一下。</translation>
    </message>
    <message>
      <source>One typing error</source>
      <translation>一处录入错误</translation>
    </message>
    <message>
      <source>The first mark is typed 60 too high, and we start from the good line. How far can one row in twenty move the slope?</source>
      <translation>第一个成绩多录了 60 分，我们从原来的直线出发。二十个样本里只错一个，斜率会变多少？</translation>
    </message>
    <message>
      <source>From 4.1 all the way to 2.4. Errors are squared, so that one row is 98 % of the loss at the start, and the line tilts to appease it.</source>
      <translation>从 4.1 一直降到 2.4。误差要取平方，起初这一个样本就占了损失的 98%，直线只好向它倾斜。</translation>
    </message>
    <message>
      <source>Ask which way the line will tilt. Point at the other rows, which now lie below it on the left and above it on the right. What if you drag the bad point higher still?</source>
      <translation>问：直线会往哪边倾斜？指出其余样本现在左边偏低、右边偏高。试一试：把错误的点再往上拖。</translation>
    </message>
    <message>
      <source>The same error, elsewhere</source>
      <translation>同样的错误，换个位置</translation>
    </message>
    <message>
      <source>The same 60 marks too many, but in a middle row. Will the slope suffer as much?</source>
      <translation>同样多录 60 分，但错在中间的一个样本。斜率受的影响还会那么大吗？</translation>
    </message>
    <message>
      <source>No: the line rises by 3 marks, but its slope only goes from 4.1 to 4.0. It is a seesaw: a row far from the middle has leverage, and one at the pivot has almost none.</source>
      <translation>不会：直线整体抬高 3 分，斜率只从 4.1 变为 4.0。这就像跷跷板：离中心越远，杠杆作用越大，在支点上则几乎没有。</translation>
    </message>
    <message>
      <source>Take a vote. Point at the two curves: the intercept moves, and the slope hardly does. What if the error were in the last row? The slope would rise.</source>
      <translation>先举手表决。指着两条曲线：截距在变，斜率几乎不变。追问：如果错在最后一个样本呢？斜率会变大。</translation>
    </message>
    <message>
      <source>Leave it out</source>
      <translation>剔除错误样本</translation>
    </message>
    <message>
      <source>Back to the wrong first mark, and the tilted line. If we leave that row out, will the line recover?</source>
      <translation>回到第一个成绩录错的情形，直线已被带偏。剔除这个样本后，直线能恢复吗？</translation>
    </message>
    <message>
      <source>Yes, the slope goes from 2.4 back to 4.2. More steps could never have done that: the descent had converged, on the best line for the wrong data.</source>
      <translation>能，斜率从 2.4 回到 4.2。光靠多迭代是做不到的：之前已经收敛，只不过拟合的是错误的数据。</translation>
    </message>
    <message>
      <source>Ask when it is honest to leave a row out. Point at the error bars shrinking. What if the odd mark were true? Then keep it, and try Huber's loss.</source>
      <translation>问：什么情况下才可以剔除样本？指着逐渐缩短的误差线。追问：如果这个反常的成绩是真的呢？那就应当保留，改用 Huber 损失。</translation>
    </message>
    <message>
      <source>Recap
- Errors are squared, so one wild row can outvote all the rest.
- A slip $\Delta y_i$ tilts the line by more, the farther its row is from the middle:
$\Delta \theta_1 = \frac{(x_i - \bar{x}) \, \Delta y_i}{\sum_k (x_k - \bar{x})^2}$
- Converged does not mean correct. Look at the data.</source>
      <translation>小结
- 误差要取平方，一个离群点就能压过其余所有样本。
- 样本离中心越远，同样的偏差 $\Delta y_i$ 对斜率的影响越大：
$\Delta \theta_1 = \frac{(x_i - \bar{x}) \, \Delta y_i}{\sum_k (x_k - \bar{x})^2}$
- 收敛不等于正确，一定要看数据。</translation>
    </message>
    <message>
      <source>Ask where a slip does no harm to the slope. Point at the distance from the mean, which is the lever. What if the slip is in $x$ itself?</source>
      <translation>问：错在什么位置不会影响斜率？指出到均值的距离就是力臂。追问：如果录错的是 $x$ 呢？</translation>
    </message>
    <message>
      <source>Another class, and one cell is mistyped. Which row must you mend or leave out, to bring the loss to 5 or less?</source>
      <translation>另一个班的数据，其中有一格录错了。改正或剔除哪个样本，才能让损失不超过 5？</translation>
    </message>
    <message>
      <source>Row 6, with 40 hours: without it the loss falls from 87 to 2.8. It has so much leverage that it pulls the line to itself, and innocent rows get the largest errors.</source>
      <translation>第 6 个样本，时长录成了 40：剔除后损失从 87 降到 2.8。它的杠杆作用太大，把直线拉到了自己身边，误差最大的反而是正常样本。</translation>
    </message>
    <message>
      <source>Ask whether the row with the largest error must be the culprit. Point at the error bar far to the right: several others are longer. What if you put the missing decimal point back?</source>
      <translation>问：误差最大的样本一定是错的那个吗？指着最右边那个点的误差线：好几条都比它长。试一试：把漏掉的小数点补上。</translation>
    </message>
    <message>
      <source>Overfitting and Ridge
$h(x) = \theta_0 + \theta_1 x + \theta_2 x^2 + \dots + \theta_d x^d$
- More powers of $x$ let the curve bend more.
- We fit it to training rows, and judge it on test rows that it never saw.
- Is a lower loss always a better model?</source>
      <translation>过拟合与岭回归
$h(x) = \theta_0 + \theta_1 x + \theta_2 x^2 + \dots + \theta_d x^d$
- $x$ 的次数越高，曲线就越灵活。
- 用训练样本来拟合，用模型没见过的测试样本来评价。
- 损失越低，模型就一定越好吗？</translation>
    </message>
    <message>
      <source>Ask why an exam does not repeat the homework. Point at the degree $d$. What if there were as many parameters as rows?</source>
      <translation>问：考试为什么不直接考作业原题？指着次数 $d$ 追问：如果参数和样本一样多会怎样？</translation>
    </message>
    <message>
      <source>A straight line</source>
      <translation>先用直线</translation>
    </message>
    <message>
      <source>We fit the ten dots, and keep the ten triangles aside as a test. How well can a straight line do?</source>
      <translation>用十个圆点训练，留出十个三角形做测试。一条直线能拟合到什么程度？</translation>
    </message>
    <message>
      <source>Badly on both: the loss is 0.31 in training and 0.30 on the test. The model is too stiff for the data, which is underfitting.</source>
      <translation>两者都不理想：训练损失 0.31，测试损失 0.30。模型太简单，表达不了数据的规律，这叫欠拟合。</translation>
    </message>
    <message>
      <source>Ask what shape they see. Point at the line, too high at both ends and too low in the middle. What if we took more steps? It has converged, so nothing changes.</source>
      <translation>问学生看出了什么形状。指出直线两端偏高、中间偏低。追问：多迭代几步有用吗？已经收敛，不会再变。</translation>
    </message>
    <message>
      <source>One bend</source>
      <translation>加入二次项</translation>
    </message>
    <message>
      <source>Add $x^2$ as a feature, so that the line can bend. Will the test rows gain as well as the dots?</source>
      <translation>加入特征 $x^2$，让直线可以弯曲。测试样本也会跟着受益吗？</translation>
    </message>
    <message>
      <source>Yes: the training loss falls to 0.050 and the test loss to 0.053. The curve has caught the pattern that both sets share.</source>
      <translation>会：训练损失降到 0.050，测试损失降到 0.053。曲线抓住了两组样本共有的规律。</translation>
    </message>
    <message>
      <source>Ask whether this is still linear regression: it is linear in the parameters. Point at the two losses falling together. What if you add one more power?</source>
      <translation>问：这还算线性回归吗？算，它对参数是线性的。指出两条损失曲线同步下降。试一试：再加入三次项。</translation>
    </message>
    <message>
      <source>Many bends</source>
      <translation>加入高次项</translation>
    </message>
    <message>
      <source>Powers up to $x^7$ give eight parameters for ten dots. As the training loss falls, what will the test loss do?</source>
      <translation>加到 $x^7$，十个训练样本对应八个参数。训练损失不断下降时，测试损失会怎样？</translation>
    </message>
    <message>
      <source>It falls at first and then climbs to 0.58, while the training loss goes down to 0.004. The curve has learned the noise, which is overfitting.</source>
      <translation>先降后升，最后达到 0.58，而训练损失一直降到 0.004。曲线把噪声也学了进去，这叫过拟合。</translation>
    </message>
    <message>
      <source>Have them sketch both curves first. Point at the triangles that the bends miss. What if we had stopped early? Drag the timeline back to the lowest test loss.</source>
      <translation>先让学生画出预想的两条曲线。指出被曲线甩开的三角形。试一试：如果提前停止呢？把时间轴拖回测试损失最低的地方。</translation>
    </message>
    <message>
      <source>Keep all eight parameters, but let ridge add $\frac{\lambda}{2} \sum \theta_j^2$ to the loss, with $\lambda = 0.03$. What happens on the test?</source>
      <translation>保留八个参数，但在损失中加入岭回归的惩罚项 $\frac{\lambda}{2} \sum \theta_j^2$，取 $\lambda = 0.03$。测试损失会怎样？</translation>
    </message>
    <message>
      <source>The test loss drops from 0.58 to 0.055, though the dots are fitted less well. Wild bends need huge coefficients, and those now cost more than they gain.</source>
      <translation>训练样本拟合得差了一些，测试损失却从 0.58 降到 0.055。剧烈的弯曲需要很大的系数，加上惩罚后就得不偿失了。</translation>
    </message>
    <message>
      <source>Ask whether a worse fit can predict better. Point at the curve, which looks like the parabola again. What if you make $\lambda$ a hundred times smaller? The bends return.</source>
      <translation>问：拟合得差一些，预测反而能更准吗？指出曲线又接近抛物线了。试一试：把 $\lambda$ 减小两个数量级，弯曲又回来了。</translation>
    </message>
    <message>
      <source>More ridge</source>
      <translation>加大惩罚</translation>
    </message>
    <message>
      <source>If a little ridge is good, what about $\lambda = 10$?</source>
      <translation>加一点惩罚效果不错，那么取 $\lambda = 10$ 呢？</translation>
    </message>
    <message>
      <source>The curve is pressed too flat to follow the dots, and the test loss is back up at 0.50. Choose $\lambda$ by the loss on rows that the fit has not seen.</source>
      <translation>曲线被压得太平，跟不上数据，测试损失回升到 0.50。$\lambda$ 应当根据未参与训练的样本上的损失来选择。</translation>
    </message>
    <message>
      <source>Ask what is left as $\lambda$ grows without end: the mean, since the intercept is free. Point at both ends of the curve. What if we chose $\lambda$ by the training loss? It would be zero.</source>
      <translation>问：$\lambda$ 趋于无穷时还剩下什么？只剩均值，因为截距不受惩罚。指着曲线两端。追问：按训练损失来选 $\lambda$ 呢？总会选出零。</translation>
    </message>
    <message>
      <source>Recap
$J = \frac{1}{2m} \sum_{i=1}^{m} (h(x_i) - y_i)^2 + \frac{\lambda}{2} \sum_{j=1}^{d} \theta_j^2$
- Too stiff a model does badly on both sets: underfitting.
- Too free a model learns the noise, and fails the test: overfitting.
- Ridge charges for large coefficients. Choose $\lambda$ on rows kept aside.</source>
      <translation>小结
$J = \frac{1}{2m} \sum_{i=1}^{m} (h(x_i) - y_i)^2 + \frac{\lambda}{2} \sum_{j=1}^{d} \theta_j^2$
- 模型太简单，训练和测试都不好：欠拟合。
- 模型太复杂，学到了噪声，测试就变差：过拟合。
- 岭回归惩罚过大的系数，$\lambda$ 要用留出的样本来选。</translation>
    </message>
    <message>
      <source>Ask how two losses tell the two faults apart. Point at the second sum, which leaves out the intercept. What if we had far more rows? Less ridge would do.</source>
      <translation>问：怎样根据两个损失区分这两种问题？指出第二个求和不含截距。追问：如果样本多得多呢？惩罚就可以小一些。</translation>
    </message>
    <message>
      <source>A wavier pattern, overfitted by powers up to $x^7$. Which ridge $\lambda$ brings the test loss to 0.07 or less?</source>
      <translation>这组数据起伏更多，用到 $x^7$ 时出现了过拟合。岭回归的 $\lambda$ 取多少，才能让测试损失不超过 0.07？</translation>
    </message>
    <message>
      <source>$\lambda = 0.001$ gives 0.050, against 0.72 with no ridge. The 0.03 that suited the arch gives 0.17 here, because this pattern really needs its bends.</source>
      <translation>取 $\lambda = 0.001$，测试损失为 0.050，不加惩罚时是 0.72。刚才合适的 0.03 在这里只能得到 0.17，因为这组数据确实需要弯曲。</translation>
    </message>
    <message>
      <source>Ask them to go by factors of ten, and say each time: too wild, or too stiff? What if we report this loss as our score? It flatters, as these rows chose the penalty: they are a validation set.</source>
      <translation>建议学生每次改变十倍，并判断是过拟合还是欠拟合。追问：能把这个损失当作最终成绩吗？不能，这些样本参与了调参，其实是验证集。</translation>
    </message>
    <message>
      <source>Logistic Regression
To predict yes or no, squeeze the line into a chance between 0 and 1:
$h(x) = \sigma(\theta \cdot x) = \frac{1}{1 + e^{-\theta \cdot x}}$
A row costs more, the less chance we gave to what really happened:
$J = -\frac{1}{m} \sum [y \log h + (1 - y) \log(1 - h)]$</source>
      <translation>逻辑回归
要预测“是”或“否”，就把直线的输出压缩成 0 到 1 之间的概率：
$h(x) = \sigma(\theta \cdot x) = \frac{1}{1 + e^{-\theta \cdot x}}$
给真实结果的概率越小，这个样本的损失就越大：
$J = -\frac{1}{m} \sum [y \log h + (1 - y) \log(1 - h)]$</translation>
    </message>
    <message>
      <source>Ask for yes-or-no questions that a computer answers every day. Point out that y is 0 or 1, so only one of the two terms counts for each row.</source>
      <translation>请大家举几个计算机每天都在回答的是非题。指出 y 只取 0 或 1，所以每个样本只有一项起作用。</translation>
    </message>
    <message>
      <source>A line for yes or no</source>
      <translation>用直线回答是非题</translation>
    </message>
    <message>
      <source>Thirty students passed (1) or failed (0). What chance of passing will a straight line give for 12 hours of study?</source>
      <translation>30 名学生，及格记 1，不及格记 0。用直线拟合，学习 12 小时的及格概率会是多少？</translation>
    </message>
    <message>
      <source>It says 1.34, a chance of 134 %. A line never levels off, and squared error even blames it for being too right.</source>
      <translation>直线给出 1.34，也就是 134% 的概率。直线不会变平，而平方误差连“对过了头”也要惩罚。</translation>
    </message>
    <message>
      <source>Ask what the largest sensible answer is. Point at the right end of the line, above the dots. What if someone had studied 40 hours: which way would the line tip?</source>
      <translation>先问：合理的答案最大是多少？指着直线右端高出样本的那一段。如果有人学了 40 小时，直线会往哪边倒？</translation>
    </message>
    <message>
      <source>The S-curve</source>
      <translation>S 形曲线</translation>
    </message>
    <message>
      <source>Now pass the line through $\sigma$. How many hours of study give an even chance of passing?</source>
      <translation>现在给直线套上 $\sigma$ 函数。学习几个小时，及格的概率正好是一半？</translation>
    </message>
    <message>
      <source>About 3.7 hours, where $\theta \cdot x = 0$. The curve stays between 0 and 1, and the update rule looks just as it did for the line.</source>
      <translation>大约 3.7 小时，此处 $\theta \cdot x = 0$。曲线始终在 0 和 1 之间，而更新公式的形式与线性回归完全一样。</translation>
    </message>
    <message>
      <source>Let them read the answer off the dots first. Point at the gradient in the formulas: error times x, as before. What if the optimizer is Newton?</source>
      <translation>先让大家看着样本估一估。指着公式里的梯度：仍然是误差乘以 x。如果把优化器换成牛顿法呢？</translation>
    </message>
    <message>
      <source>The boundary</source>
      <translation>决策边界</translation>
    </message>
    <message>
      <source>Add sleep as a second feature, and start from a bad boundary. Will it bend, as the S did, to get every student right?</source>
      <translation>加上第二个特征：睡眠时长，从一条很差的边界出发。它会像 S 形曲线那样弯曲，把每个学生都分对吗？</translation>
    </message>
    <message>
      <source>No: the chance is even where $\theta \cdot x = 0$, and that is a straight line. It puts 56 of the 60 students on the right side.</source>
      <translation>不会：概率为一半的地方满足 $\theta \cdot x = 0$，这是一条直线。60 名学生中，它分对了 56 名。</translation>
    </message>
    <message>
      <source>Take a vote: straight or bent? Point at the pale band, where the model is unsure: the S runs across the boundary. What if the method is stochastic?</source>
      <translation>举手表决：直的还是弯的？指着颜色最浅的那一带，那里模型没有把握：S 形的坡是横跨边界的。如果改用随机梯度下降呢？</translation>
    </message>
    <message>
      <source>Too easy</source>
      <translation>太容易的数据</translation>
    </message>
    <message>
      <source>In this class a line can part pass from fail without one mistake. When will the descent come to rest?</source>
      <translation>这个班的数据线性可分，一条直线就能全部分对。梯度下降什么时候会停下来？</translation>
    </message>
    <message>
      <source>Never: with every row right, a larger $\theta$ always lowers the loss. After 10,000 steps it is still growing, and the S has become a cliff.</source>
      <translation>永远不会：样本全部分对以后，$\theta$ 越大，损失就越小。迭代 10,000 次后它还在增大，S 形的缓坡已成了悬崖。</translation>
    </message>
    <message>
      <source>Most will say that easy data converges sooner. Point at the pale band as it narrows, and at θ as it climbs. What if we allow ten times the iterations?</source>
      <translation>多数人会说数据越容易，收敛越快。指着越来越窄的浅色带和不断增大的 θ。如果迭代次数再多十倍呢？</translation>
    </message>
    <message>
      <source>A price on certainty</source>
      <translation>惩罚过度自信</translation>
    </message>
    <message>
      <source>Charge for large weights, with ridge $\lambda = 0.02$. Will the descent stop now, and at the cost of how many mistakes?</source>
      <translation>加上 $\lambda = 0.02$ 的岭惩罚，让大权重付出代价。这次能停下来吗？会因此分错几个？</translation>
    </message>
    <message>
      <source>It converges in 52 steps, and still makes no mistake. Students near the boundary get a modest chance again, in place of a false certainty.</source>
      <translation>迭代 52 次就收敛了，而且一个也没分错。边界附近的学生重新得到适中的概率，模型不再盲目自信。</translation>
    </message>
    <message>
      <source>Ask whether so small a class can justify being certain. Point at θ leveling off, and at the wide band. What if λ is 0.2?</source>
      <translation>问大家：这么少的样本，够不够让我们百分之百确定？指着趋于平稳的 θ 和变宽的浅色带。如果 λ 取 0.2 呢？</translation>
    </message>
    <message>
      <source>A boundary that bends</source>
      <translation>会拐弯的边界</translation>
    </message>
    <message>
      <source>A cake is good only if the oven and the minutes are both about right. With their squares as features, what shape wins?</source>
      <translation>炉温和烘烤时间都恰到好处，蛋糕才合格。把两者的平方也加作特征，边界会是什么形状？</translation>
    </message>
    <message>
      <source>An ellipse, which gets 94 % of the cakes right where a straight line gets 55 %. The boundary can take any shape that the features can spell.</source>
      <translation>是一个椭圆，准确率达到 94%，而直线只有 55%。特征能表达什么形状，边界就能是什么形状。</translation>
    </message>
    <message>
      <source>Have someone draw the boundary in the air. The model is still linear in θ: only the features have changed. What if the degree is 1 again?</source>
      <translation>请一位同学比划一下边界。模型对 θ 仍是线性的，变的只是特征。如果把次数改回 1 呢？</translation>
    </message>
    <message>
      <source>Recap
- $\sigma$ turns a score into a chance, and the step is the same as for a line.
- The boundary is where $\theta \cdot x = 0$.
- If the classes can be parted perfectly, there is no minimum. Ridge gives one.
- New features, such as squares and products, bend the boundary.</source>
      <translation>小结
- $\sigma$ 把得分变成概率，更新公式的形式与线性回归相同。
- 决策边界就是 $\theta \cdot x = 0$ 的地方。
- 数据线性可分时，损失没有极小值；加上岭惩罚就有了。
- 加入平方项、交互项等新特征，边界就能弯曲。</translation>
    </message>
    <message>
      <source>Ask which of the four surprised them most. For more than two classes, ask how they would use several such models.</source>
      <translation>问大家四条中哪一条最出乎意料。再问：如果不止两类，怎样用几个这样的模型来解决？</translation>
    </message>
    <message>
      <source>The two classes lie in opposite corners, like a chessboard. Which feature would let you get 85 % of the rows right?</source>
      <translation>两类样本像棋盘一样各占对角。加上什么特征，准确率才能达到 85%？</translation>
    </message>
    <message>
      <source>The product $x_1 x_2$, whose sign tells the corners apart: degree 2 with interactions gets 90 % right. Powers of each feature alone cannot do it.</source>
      <translation>交互项 $x_1 x_2$，它的符号恰好区分两组对角：多项式次数取 2 并勾选交互项，准确率为 90%。只加各特征自己的幂是不行的。</translation>
    </message>
    <message>
      <source>Let them try higher degrees first. Hint: what do the signs of x₁ and x₂ have in common within one class?</source>
      <translation>先让大家试试提高次数。提示：同一类样本中，x₁ 和 x₂ 的正负号有什么规律？</translation>
    </message>
    <message>
      <source>study hours</source>
      <translation>学习时长</translation>
    </message>
    <message>
      <source>passed</source>
      <translation>及格</translation>
    </message>
    <message>
      <source>sleep hours</source>
      <translation>睡眠时长</translation>
    </message>
    <message>
      <source>oven</source>
      <translation>炉温</translation>
    </message>
    <message>
      <source>minutes</source>
      <translation>烘烤时间</translation>
    </message>
    <message>
      <source>good</source>
      <translation>合格</translation>
    </message>
    <message>
      <source>Local Minima and the Start
A step knows only the slope under its feet:
$\theta \leftarrow \theta - \alpha \nabla J(\theta)$
So it rests wherever $\nabla J = 0$. What if there is more than one such place?</source>
      <translation>局部极小值与起点
每一步只知道脚下的坡度：
$\theta \leftarrow \theta - \alpha \nabla J(\theta)$
所以哪里 $\nabla J = 0$，它就停在哪里。如果这样的地方不止一处呢？</translation>
    </message>
    <message>
      <source>Ask how they would get down a mountain in thick fog, and how they would know that they had reached the lowest valley.</source>
      <translation>问大家：浓雾中怎样下山？又怎么知道自己到的是最低的山谷？</translation>
    </message>
    <message>
      <source>Two valleys</source>
      <translation>两个山谷</translation>
    </message>
    <message>
      <source>This loss has two valleys, and the left one is deeper. Starting high on the right, where will the descent end?</source>
      <translation>这个损失函数有两个山谷，左边的更深。从右侧高处出发，梯度下降会停在哪里？</translation>
    </message>
    <message>
      <source>In the nearer valley, at a loss of −2.62, though −5.44 is possible. Both ways from there lead uphill, so it is a local minimum.</source>
      <translation>停在较近的山谷，损失为 −2.62，而最低可达 −5.44。从这里往两边走都是上坡，这就是局部极小值。</translation>
    </message>
    <message>
      <source>Take a vote: left or right? We can see the whole curve, but the descent cannot. What if it gets a million more steps?</source>
      <translation>举手表决：左边还是右边？我们看得见整条曲线，算法却看不见。如果再迭代一百万次呢？</translation>
    </message>
    <message>
      <source>A hair apart</source>
      <translation>差之毫厘</translation>
    </message>
    <message>
      <source>Two runs start almost together, at $x = 0.10$ and $x = 0.15$. How far apart will they end?</source>
      <translation>两次运行的起点几乎重合，分别是 $x = 0.10$ 和 $x = 0.15$。它们的终点会相距多远？</translation>
    </message>
    <message>
      <source>A whole valley apart, at $x = -1.47$ and $x = 1.35$. The hilltop at $x = 0.126$ lies between the starts, and parts them like a watershed.</source>
      <translation>各进一个山谷，分别停在 $x = -1.47$ 和 $x = 1.35$。两个起点之间隔着 $x = 0.126$ 处的山顶，它就是分水岭。</translation>
    </message>
    <message>
      <source>Ask for a number. Point at how slowly both leave the top, where the slope is small. What if the start is 0.126?</source>
      <translation>请大家报一个数。指出两者离开山顶时都很慢，因为那里坡度很小。如果从 0.126 出发呢？</translation>
    </message>
    <message>
      <source>Over the hill</source>
      <translation>冲过山顶</translation>
    </message>
    <message>
      <source>Back to the start high on the right, but now with momentum 0.9. Can a heavy ball reach the deeper valley?</source>
      <translation>回到右侧高处的起点，这次加上 0.9 的动量。小球能冲进更深的山谷吗？</translation>
    </message>
    <message>
      <source>Yes: its speed carries it over the hill, and it settles at a loss of −5.44. That is luck and no promise, since with momentum 0.8 it stays behind.</source>
      <translation>能：它靠惯性翻过山顶，最终损失为 −5.44。不过这是运气，并无保证：动量改成 0.8 就翻不过去了。</translation>
    </message>
    <message>
      <source>Point at the ball as it climbs: plain descent at a small rate never does that. What if the momentum is 0.97?</source>
      <translation>指着正在爬坡的小球：学习率较小的普通梯度下降绝不会这样。如果动量取 0.97 呢？</translation>
    </message>
    <message>
      <source>Four valleys, the deepest at the lower left. If we start from every point on this map, what share will find it?</source>
      <translation>这里有四个山谷，左下角的最深。如果从图上的每一点各出发一次，有多大比例能找到它？</translation>
    </message>
    <message>
      <source>Only about a quarter: each color is a basin, the starts that end in one valley. The deepest draws hardly more than the others, and our run ends in the shallowest.</source>
      <translation>只有四分之一左右：每种颜色是一个吸引域，其中的起点都落入同一个山谷。最深山谷的吸引域并不比别的大多少，我们这次就落进了最浅的山谷。</translation>
    </message>
    <message>
      <source>Ask whether a deeper valley should have a larger basin. Click a start in each color. What if the rate is 0.05: do the borders stay straight?</source>
      <translation>问大家：山谷越深，吸引域就越大吗？在每种颜色里各点一个起点。如果学习率取 0.05，分界线还是直的吗？</translation>
    </message>
    <message>
      <source>Start again</source>
      <translation>多试几个起点</translation>
    </message>
    <message>
      <source>Drop four balls on that landscape, and keep the best. With no map, how could we tell which has won?</source>
      <translation>在同一片地形上放下四个小球，只留最好的。手里没有地图，怎么知道谁赢了？</translation>
    </message>
    <message>
      <source>By their losses: they end at 9.8, 1.8, −2.2 and −10.2. With ten random starts, the chance that one finds the deepest valley is over 90 %.</source>
      <translation>比较损失就行：四个终点的损失分别是 9.8、1.8、−2.2 和 −10.2。随机取十个起点，至少有一个找到最深山谷的概率超过 90%。</translation>
    </message>
    <message>
      <source>Have each row of seats back a ball. All four converge, so convergence says nothing about which is best. What if the best basin held one start in a thousand?</source>
      <translation>让每排同学各押一个球。四个都收敛了，可见收敛并不说明结果最好。如果只有千分之一的起点通向最深处呢？</translation>
    </message>
    <message>
      <source>A wave that will not fit</source>
      <translation>拟合不上的波形</translation>
    </message>
    <message>
      <source>Now real fitting: $y = 2\sin(bt)$ is the right model for these dots. From $b = 1$, will the descent find their rhythm?</source>
      <translation>来看实际的拟合：这些样本确实服从 $y = 2\sin(bt)$。从 $b = 1$ 出发，能找到正确的频率吗？</translation>
    </message>
    <message>
      <source>No: it converges at $b = 1.25$, in one dip of many. Three waves in a time of 10 suggest a start near $b = 2$, where the deep valley is.</source>
      <translation>不能：它收敛到 $b = 1.25$，只是众多小坑中的一个。长为 10 的时间内约有三个周期，可见该从 $b = 2$ 附近出发，深谷就在那里。</translation>
    </message>
    <message>
      <source>Count the waves together: b is 2π times the waves in a unit of time. Point at how narrow the deep valley is. What if the start is 1.7?</source>
      <translation>带大家数一数周期：b 等于 2π 乘以单位时间内的周期数。指出深谷有多窄。如果从 1.7 出发呢？</translation>
    </message>
    <message>
      <source>Recap
- Descent finds a nearby minimum, which need not be the lowest.
- The start decides: each minimum has its basin.
- Momentum may cross a hill, but promises nothing.
- Try several starts and compare their losses, or read a good start from the data.</source>
      <translation>小结
- 梯度下降找到的是附近的极小值，未必是全局最小值。
- 起点决定结果：每个极小值都有自己的吸引域。
- 动量有可能冲过山顶，但没有保证。
- 多试几个起点并比较损失，或者从数据中估出一个好起点。</translation>
    </message>
    <message>
      <source>Ask why none of this troubled linear regression: its loss is one bowl, so every start is in the same basin.</source>
      <translation>问大家：线性回归为什么没有这些麻烦？它的损失是凸函数，所有起点都在同一个吸引域里。</translation>
    </message>
    <message>
      <source>A faster wave, and no map of the loss. Which start for $b$ in $y = 2\sin(bt)$ brings the loss below 0.05?</source>
      <translation>这次波形更密，也没有损失曲线可看。$y = 2\sin(bt)$ 中的 $b$ 从哪里出发，损失才能降到 0.05 以下？</translation>
    </message>
    <message>
      <source>There are about five waves in a time of 10, so $b$ is near $2\pi \cdot 5/10$. A start of 3 lies in the right basin, and ends at $b = 3.20$.</source>
      <translation>长为 10 的时间内约有五个周期，所以 $b$ 接近 $2\pi \cdot 5/10$。起点取 3 就落在正确的吸引域内，最终 $b = 3.20$。</translation>
    </message>
    <message>
      <source>Let them try a few starts blindly, then ask who counted the waves. What if the record were ten times as long: would the basin be wider or narrower?</source>
      <translation>先让大家随便试几个起点，再问有谁数过周期。如果记录的时间长十倍，吸引域会变宽还是变窄？</translation>
    </message>
    <message>
      <source>Saddles and Plateaus
A step is only as long as the ground is steep:
$\|\Delta\theta\| = \alpha \|\nabla J(\theta)\|$
At a minimum the ground is level. Is all level ground a minimum?</source>
      <translation>鞍点与平坦区
坡度越缓，步长越小：
$\|\Delta\theta\| = \alpha \|\nabla J(\theta)\|$
极小值处的梯度为零。反过来，梯度为零就一定是极小值吗？</translation>
    </message>
    <message>
      <source>Ask for places in the mountains where a ball could lie still: a valley, a summit, a pass, a high plain.</source>
      <translation>请大家想想山里哪些地方能让小球停住：谷底、山顶、山口，还有高原。</translation>
    </message>
    <message>
      <source>The saddle</source>
      <translation>鞍点</translation>
    </message>
    <message>
      <source>The ball starts exactly on the ridge between two hollows. Into which of them will it roll?</source>
      <translation>小球恰好从两个洼地之间的山脊上出发。它会滚进哪一个？</translation>
    </message>
    <message>
      <source>Neither: it stops on the pass, at a loss of 0, though both hollows reach −1. This is a saddle, a minimum along $x$ and a maximum along $y$.</source>
      <translation>哪个也不进：它停在损失为 0 的山口，而两个洼地都低至 −1。这就是鞍点：沿 $x$ 方向是极小，沿 $y$ 方向是极大。</translation>
    </message>
    <message>
      <source>Take a vote, and offer only the two hollows. Turn the surface to show both curvatures. What if the rate is larger: can that push it sideways?</source>
      <translation>举手表决，只给两个洼地作选项。转动曲面，看两个方向的弯曲。如果加大学习率，能把它推向一侧吗？</translation>
    </message>
    <message>
      <source>One millionth</source>
      <translation>百万分之一</translation>
    </message>
    <message>
      <source>Move the start off the ridge by just one millionth. Is that enough to matter?</source>
      <translation>把起点从山脊上挪开仅仅百万分之一。这点差别有用吗？</translation>
    </message>
    <message>
      <source>Yes: the offset grows by 20 % a step, and the ball is down after 95 steps. From step 20 to step 60 the loss looks finished, and it is not.</source>
      <translation>有用：偏移每步增大 20%，迭代 95 次后小球到达谷底。第 20 步到第 60 步，损失看似已经收敛，其实并没有。</translation>
    </message>
    <message>
      <source>Pause on the flat stretch, and ask who would stop here. Point at the second drop. What if the offset is a thousandth?</source>
      <translation>在损失曲线的平坦段上暂停，问谁会就此收手。再指着第二次下降。如果偏移是千分之一呢？</translation>
    </message>
    <message>
      <source>Noise helps</source>
      <translation>噪声也有用</translation>
    </message>
    <message>
      <source>Exactly on the ridge again, but each gradient has a little noise, as in stochastic descent. Does the noise hurt?</source>
      <translation>再次恰好从山脊出发，但梯度带上一点噪声，就像随机梯度下降那样。噪声会坏事吗？</translation>
    </message>
    <message>
      <source>It helps: the first jolt knocks the ball off the ridge, and by step 35 the loss is below −0.9. The price is a jitter that never ends.</source>
      <translation>反而帮了忙：第一下扰动就把小球推离山脊，到第 35 步损失已低于 −0.9。代价是它会一直抖动。</translation>
    </message>
    <message>
      <source>Ask which hollow it will choose: nobody can know. Point at how short its flat stretch is. What if the seed is another?</source>
      <translation>问大家它会进哪个洼地：谁也无法预知。指出它的损失曲线上的平坦段有多短。如果换一个随机种子呢？</translation>
    </message>
    <message>
      <source>The plateau</source>
      <translation>平坦区</translation>
    </message>
    <message>
      <source>One hole in a wide plain, and no saddle. From (1, 1) the descent takes 15 steps, so how many from (2.5, 2)?</source>
      <translation>一大片平地上只有一个坑，没有鞍点。从 (1, 1) 出发要迭代 15 次，从 (2.5, 2) 出发要多少次？</translation>
    </message>
    <message>
      <source>About 2,600, and for 99 % of them the loss stays above 0.9. The gradient points the right way, but at the start it is only 0.0002 long.</source>
      <translation>大约 2,600 次，其中 99% 的时间损失都高于 0.9。梯度的方向没错，可它在起点处的大小只有 0.0002。</translation>
    </message>
    <message>
      <source>Collect guesses: most say a few hundred. Point at the flat loss, and then the cliff. What if the rate is 3: what happens in the hole?</source>
      <translation>收集大家的猜测，多数人会说几百次。指着平直的损失曲线和最后的陡降。如果学习率取 3，进坑以后会怎样？</translation>
    </message>
    <message>
      <source>Direction, not size</source>
      <translation>只看方向，不看大小</translation>
    </message>
    <message>
      <source>Adam divides each gradient by its recent size. With the same start and rate, how soon is it across the plain?</source>
      <translation>Adam 会把梯度除以它近期的大小。起点和学习率都不变，它多久能穿过平坦区？</translation>
    </message>
    <message>
      <source>It is in the hole after 8 steps, and has settled after 158. A faint slope and a steep one both give it a step of about $\alpha$.</source>
      <translation>迭代 8 次就进了坑，158 次后收敛。不论坡度是缓是陡，它的步长都在 $\alpha$ 左右。</translation>
    </message>
    <message>
      <source>Point at the even strides across the plain, while plain descent has not visibly moved. What if the optimizer is momentum, which only adds up tiny gradients?</source>
      <translation>指着 Adam 在平地上均匀的步长，此时普通梯度下降几乎还没动。如果换成只会累加微小梯度的动量法呢？</translation>
    </message>
    <message>
      <source>A neuron at zero</source>
      <translation>全零初始化</translation>
    </message>
    <message>
      <source>The smallest neural network, $a \tanh(bx)$, runs twice: from zero, and from $a = b = 0.01$. Do both learn the curve?</source>
      <translation>最小的神经网络 $a \tanh(bx)$ 训练两次：一次从零出发，一次从 $a = b = 0.01$ 出发。两次都能学会吗？</translation>
    </message>
    <message>
      <source>Only the second: zero is a saddle, where each weight cancels the gradient of the other. That is one reason why networks start from small random weights.</source>
      <translation>只有第二次能：原点是鞍点，一个权重为零，另一个的梯度也就为零。这正是神经网络要用小随机数初始化的原因之一。</translation>
    </message>
    <message>
      <source>Zero was a fine start for a line. Have them work out the gradient for a when b is 0. What if the start is −0.01, −0.01?</source>
      <translation>线性回归从零出发毫无问题。请大家算一算 b 为 0 时对 a 的梯度。如果从 −0.01, −0.01 出发呢？</translation>
    </message>
    <message>
      <source>Recap
- A loss that has stopped falling may be on a saddle or a plateau.
- A saddle holds only a perfect balance: a nudge or a little noise breaks it.
- On a plateau the gradient has the right direction, but almost no size.
- Adam and its relatives divide that size away.</source>
      <translation>小结
- 损失不再下降，也可能是遇到了鞍点或平坦区。
- 鞍点上的平衡很脆弱：稍加扰动或噪声就能打破。
- 在平坦区，梯度的方向是对的，只是小得几乎为零。
- Adam 等自适应方法能消去梯度大小的影响。</translation>
    </message>
    <message>
      <source>Ask how they would tell a saddle from a minimum with a million parameters and no picture: nudge it, and see whether it comes back.</source>
      <translation>问大家：有一百万个参数，又画不出图，怎么区分鞍点和极小值？扰动一下，看它回不回来。</translation>
    </message>
    <message>
      <source>This start is on a plateau, and on the ridge between two holes as well. Can you get the loss below 0.1 in 300 steps?</source>
      <translation>这个起点既在平坦区，又在两个坑之间的山脊上。你能在 300 次迭代内把损失降到 0.1 以下吗？</translation>
    </message>
    <message>
      <source>Adam for the plain, and noise for the ridge. Alone, Adam stops on the saddle, but it magnifies a noise of 0.000001 into a full step off the ridge.</source>
      <translation>用 Adam 穿过平坦区，用噪声离开山脊。只用 Adam 会停在鞍点；加上 0.000001 的噪声，它就把噪声放大成完整的一步，一出发便离开山脊。</translation>
    </message>
    <message>
      <source>Let them try one cure at a time, and read each verdict. What if the noise is much larger than the gradient on the plain?</source>
      <translation>让大家每次只试一个办法，并读一读结论。如果噪声比平坦区的梯度大得多，会怎样？</translation>
    </message>
    <message>
      <source>Newton and Line Search
Must we guess the learning rate? Line search tries the whole line downhill:
$\theta \leftarrow \theta - t \nabla J, \quad t = \arg\min J(\theta - t \nabla J)$
Newton's method divides the slope by the curvature $H$:
$\theta \leftarrow \theta - \alpha H^{-1} \nabla J, \quad \alpha = 1$</source>
      <translation>牛顿法与线搜索
学习率非得靠猜吗？线搜索沿着下坡方向找出最佳步长：
$\theta \leftarrow \theta - t \nabla J, \quad t = \arg\min J(\theta - t \nabla J)$
牛顿法把梯度除以曲率（海森矩阵 $H$）：
$\theta \leftarrow \theta - \alpha H^{-1} \nabla J, \quad \alpha = 1$</translation>
    </message>
    <message>
      <source>Ask what else, besides the slope, they would want to know before choosing a step. H is the table of second derivatives.</source>
      <translation>问大家：决定步长之前，除了坡度还想知道什么？H 是由二阶导数组成的矩阵。</translation>
    </message>
    <message>
      <source>The best step on the line</source>
      <translation>这条线上最好的一步</translation>
    </message>
    <message>
      <source>Line search goes downhill to the lowest point on that line. With a perfect step each time, how many will it need?</source>
      <translation>线搜索每次都走到下坡方向上的最低点。每一步都是最优步长，一共需要几步？</translation>
    </message>
    <message>
      <source>It needs 47, and turns through a right angle at each. A step ends where it grazes a contour, so the length is perfect but the direction is not.</source>
      <translation>需要 47 步，而且每步都拐一个直角。每一步都停在与等高线相切的地方：步长是最优的，方向却不是。</translation>
    </message>
    <message>
      <source>Many will say one or two. Point at a corner: no slope is left along the old direction. What if the start is −9, 0?</source>
      <translation>很多人会说一两步。指着一个拐角：沿原来的方向已经没有坡度了。如果从 −9, 0 出发呢？</translation>
    </message>
    <message>
      <source>Remember the last step</source>
      <translation>记住上一步</translation>
    </message>
    <message>
      <source>Conjugate gradients also searches a line, but mixes the last direction into the new one. How much of the zigzag is left?</source>
      <translation>共轭梯度法也做线搜索，但会把上一步的方向掺进新方向。锯齿还会剩下多少？</translation>
    </message>
    <message>
      <source>None: it lands in 2 steps, against 47. On a quadratic bowl no step undoes an earlier one, so one for each parameter is enough.</source>
      <translation>一点不剩：2 步就到，而线搜索要 47 步。在二次函数上，后一步不会破坏前一步的成果，所以有几个参数就只需几步。</translation>
    </message>
    <message>
      <source>Point out that both take the same first step, and part at the second. What if the bowl is ten times narrower?</source>
      <translation>指出两者第一步完全相同，第二步才分开。如果山谷再窄十倍呢？</translation>
    </message>
    <message>
      <source>One jump</source>
      <translation>一步到位</translation>
    </message>
    <message>
      <source>Newton's method fits a bowl to the slope and curvature where it stands, and jumps to its bottom. Can it beat 2 steps?</source>
      <translation>牛顿法按脚下的梯度和曲率拟合一个二次曲面，再直接跳到它的底部。它能比 2 步更快吗？</translation>
    </message>
    <message>
      <source>Yes, 1 step: this loss is a quadratic, so the fitted bowl is the loss itself. The jump heads for the minimum, and not down the steepest way.</source>
      <translation>能，只要 1 步：损失本身就是二次函数，拟合出的曲面与它完全重合。这一步直指极小值，而不是沿最陡的方向。</translation>
    </message>
    <message>
      <source>Point at the jump, which cuts across the contours at a slant. Ask how many entries H has for a million parameters. What if the start is anywhere else?</source>
      <translation>指出这一步是斜着穿过等高线的。问：一百万个参数时，H 有多少个元素？如果换一个起点呢？</translation>
    </message>
    <message>
      <source>A bent valley</source>
      <translation>弯曲的山谷</translation>
    </message>
    <message>
      <source>This valley is bent, so no bowl fits it well. Line search needs 963 steps here, so how many will Newton need?</source>
      <translation>这条山谷是弯的，哪个二次曲面都贴合不了。线搜索在这里要走 963 步，牛顿法要几步？</translation>
    </message>
    <message>
      <source>Only 7, though two of them go uphill. Far away the fitted bowl misleads it, but close by the number of correct digits doubles with each step.</source>
      <translation>只要 7 步，不过其中有两步是上坡。离得远时，二次近似会带错路；一旦靠近，每迭代一次，正确的位数就翻一倍。</translation>
    </message>
    <message>
      <source>Step through with the arrow keys, and point at the dashed bowl each time. Find the steps that raise the loss. What if the optimizer is conjugate gradients?</source>
      <translation>用方向键逐步播放，每步都指一指虚线画出的二次近似。找出让损失上升的那两步。如果换成共轭梯度法呢？</translation>
    </message>
    <message>
      <source>The wrong way</source>
      <translation>走反了</translation>
    </message>
    <message>
      <source>We start at $x = 0.6$, on the slope down to the right-hand valley. Where will Newton go?</source>
      <translation>从 $x = 0.6$ 出发，这里是通往右侧山谷的下坡。牛顿法会走到哪里？</translation>
    </message>
    <message>
      <source>Uphill, to the top at $x = 0.126$. It seeks a place with no slope, and where the curvature is negative its parabola opens downward.</source>
      <translation>它往上走，停在 $x = 0.126$ 的山顶。牛顿法找的是梯度为零的点；曲率为负时，它拟合的抛物线开口向下。</translation>
    </message>
    <message>
      <source>Take a vote: left valley or right? Take one step, and point at the dashed parabola, which is upside down. What if the start is 1?</source>
      <translation>举手表决：左边的山谷还是右边的？先走一步，再指着开口向下的虚线抛物线。如果从 1 出发呢？</translation>
    </message>
    <message>
      <source>Too far</source>
      <translation>跳过了头</translation>
    </message>
    <message>
      <source>$\sqrt{1 + x^2}$ has one valley, and curves upward everywhere. Surely Newton is safe from $x = 1.05$?</source>
      <translation>$\sqrt{1 + x^2}$ 只有一个山谷，而且处处下凸。从 $x = 1.05$ 出发，牛顿法总该没问题了吧？</translation>
    </message>
    <message>
      <source>No: it jumps to −1.16, then 1.55, then −3.73. The walls are nearly straight, and dividing by so small a curvature makes the jump too long.</source>
      <translation>不行：它依次跳到 −1.16、1.55、−3.73。谷壁几乎是直的，除以这么小的曲率，步长就太大了。</translation>
    </message>
    <message>
      <source>The direction is right every time: ask what is wrong. Point at how wide the dashed parabola is. What if the start is 0.9, or exactly 1?</source>
      <translation>每一步的方向都对，问大家错在哪里。指出虚线抛物线的开口有多宽。如果从 0.9 或者恰好从 1 出发呢？</translation>
    </message>
    <message>
      <source>Recap
- Line search finds the best length, but still zigzags.
- Conjugate gradients and Newton mend the direction too.
- Near a minimum Newton is very fast, but each step must solve with $H$.
- Far from one it may climb, or overshoot. An $\alpha$ below 1 damps the jump.</source>
      <translation>小结
- 线搜索能找到最优步长，但仍会走锯齿。
- 共轭梯度法和牛顿法连方向也一并修正。
- 在极小值附近牛顿法极快，但每步都要用 $H$ 解方程组。
- 离得远时可能上坡或跳过头；$\alpha$ 小于 1 可起阻尼作用。</translation>
    </message>
    <message>
      <source>Ask why large networks are still trained with plain gradients: a step that is cheap can beat a step that is clever.</source>
      <translation>问大家：为什么大型网络仍然只用梯度来训练？因为每步的计算量小，往往比每步走得准更划算。</translation>
    </message>
    <message>
      <source>Newton's full jump flies out of this funnel, and tiny jumps crawl. Can you make it converge within 30 steps?</source>
      <translation>在这个漏斗里，牛顿法走满一步会飞出去，步长太小又太慢。你能让它在 30 次迭代内收敛吗？</translation>
    </message>
    <message>
      <source>Damp it: with $\alpha = 0.3$ it converges in 25 steps. The first full jump is almost five times too long, so even half of it lands higher than it began.</source>
      <translation>加阻尼：取 $\alpha = 0.3$，迭代 25 次就收敛。完整的第一步几乎是所需长度的五倍，即使只走一半，落点也比起点高。</translation>
    </message>
    <message>
      <source>Let them halve α until it works. Point out that a damped run loses the fast finish. What if a line search chose α at each step?</source>
      <translation>让大家不断把 α 减半，直到成功。指出加了阻尼，最后的快速收敛也就没有了。如果每步都用线搜索来选 α 呢？</translation>
    </message>
    <message>
      <source>Robust Losses and Lasso
Two cures, and one idea: put an absolute value in place of a square.
Huber's loss does it to each error $e$ that is larger than $\delta$:
$\ell(e) = \delta |e| - \frac{\delta^2}{2}$
Lasso does it to the penalty on the weights:
$J + \lambda \sum |\theta_j|$</source>
      <translation>稳健损失与 Lasso
两种方法，同一个思路：用绝对值代替平方。
Huber 损失把它用在超过 $\delta$ 的误差 $e$ 上：
$\ell(e) = \delta |e| - \frac{\delta^2}{2}$
Lasso 把它用在对权重的惩罚上：
$J + \lambda \sum |\theta_j|$</translation>
    </message>
    <message>
      <source>Draw a parabola and a V. Ask which is steeper far from zero, and which close to it: those are the two halves of this lesson.</source>
      <translation>画一条抛物线和一个 V 形。问：远离零点时哪个更陡？靠近零点时呢？这两问正是本课的两个部分。</translation>
    </message>
    <message>
      <source>Three free rides</source>
      <translation>三趟“免费”车</translation>
    </message>
    <message>
      <source>A taxi fare rises by 2 for each unit of distance, but three of 24 fares were logged as 0. What slope will we find?</source>
      <translation>里程每增加 1，车费增加 2，但 24 条记录中有三条的车费被误记为 0。拟合出的斜率会是多少？</translation>
    </message>
    <message>
      <source>Just 0.94, less than half the truth. With squared error a row pulls in proportion to its error, so three wild rows outpull 21 good ones.</source>
      <translation>只有 0.94，还不到真值的一半。用平方误差时，误差越大拉力越大，三个离群点就压过了 21 个正常样本。</translation>
    </message>
    <message>
      <source>Ask whether one row in eight can matter much. Point at the three long residuals. What if those rows are left out?</source>
      <translation>问大家：八分之一的样本能有多大影响？指着三条很长的残差线。如果把这三个样本排除呢？</translation>
    </message>
    <message>
      <source>A cap on the pull</source>
      <translation>给拉力设上限</translation>
    </message>
    <message>
      <source>With Huber's loss, an error beyond $\delta = 2$ pulls no harder than one of 2. Can the line recover with all rows kept?</source>
      <translation>改用 Huber 损失：误差超过 $\delta = 2$ 以后，拉力不再增大。一个样本也不删，直线能恢复吗？</translation>
    </message>
    <message>
      <source>Yes: the slope is 1.95, against 0.94 with squares. The wild rows still vote, but no louder than any row that is 2 away.</source>
      <translation>能：斜率为 1.95，而平方误差给出的是 0.94。离群点仍起作用，但影响与误差为 2 的样本一样大。</translation>
    </message>
    <message>
      <source>Nobody told the model which rows are wrong. Point at the clipped error in the gradient. What if one of the zeros were −1000?</source>
      <translation>没有人告诉模型哪些样本是错的。指着梯度公式中被截断的误差。如果其中一个 0 变成 −1000 呢？</translation>
    </message>
    <message>
      <source>A cap too high</source>
      <translation>上限太高</translation>
    </message>
    <message>
      <source>Good rows miss the line by about 1, and wild ones by about 40. Is $\delta = 20$, halfway, a good choice?</source>
      <translation>正常样本的误差约为 1，离群点的误差约为 40。折中取 $\delta = 20$，合适吗？</translation>
    </message>
    <message>
      <source>No: the slope sinks to 1.24, since a wild row may pull ten times as hard as before. Set $\delta$ by the errors of the good rows.</source>
      <translation>不合适：斜率跌到 1.24，因为离群点的拉力可以达到刚才的十倍。$\delta$ 应当按正常样本的误差来定。</translation>
    </message>
    <message>
      <source>Point at the band, which now reaches most of the way to the wild rows. Ask what Huber becomes as δ grows. What if δ is 50, or left automatic?</source>
      <translation>指着阴影带，它已经快碰到离群点了。问：δ 不断增大，Huber 损失会变成什么？如果 δ 取 50，或者设为自动呢？</translation>
    </message>
    <message>
      <source>Useless features</source>
      <translation>无用的特征</translation>
    </message>
    <message>
      <source>Now the features are suspect: of these eight, only three affect $y$. How many weights will the fit set to zero?</source>
      <translation>现在轮到特征有问题了：八个特征中只有三个真正影响 $y$。拟合之后，有几个权重会等于零？</translation>
    </message>
    <message>
      <source>None: each useless feature fits a little of the noise, and one gets a weight of 0.46. Nothing in the loss rewards leaving a feature out.</source>
      <translation>一个也没有：每个无用的特征都拟合了一点噪声，其中一个的权重达到 0.46。损失函数并不奖励舍弃特征。</translation>
    </message>
    <message>
      <source>Most will say five. Ask them to pick the real three from the bars: they are x2, x5 and x7. What if there were fewer rows?</source>
      <translation>多数人会说五个。请大家看着条形图挑出真正有用的三个：x2、x5 和 x7。如果样本更少呢？</translation>
    </message>
    <message>
      <source>Ridge shrinks</source>
      <translation>岭回归只会收缩</translation>
    </message>
    <message>
      <source>Ridge charges for $\theta^2$, here with $\lambda = 0.3$. Will that drive the five useless weights to zero?</source>
      <translation>岭回归惩罚的是 $\theta^2$，这里取 $\lambda = 0.3$。五个无用的权重会被压到零吗？</translation>
    </message>
    <message>
      <source>No: the largest shrinks from 3.08 to 2.28, but all eight remain. The pull of a square fades as a weight nears zero, so it never finishes the job.</source>
      <translation>不会：最大的权重从 3.08 缩小到 2.28，但八个都还在。权重越接近零，平方惩罚的拉力就越弱，所以始终压不到零。</translation>
    </message>
    <message>
      <source>Ask for the slope of θ² at zero. Point at the five small weights. What if λ is 3? The view θ by penalty shows every λ at once.</source>
      <translation>问大家 θ² 在零点的斜率是多少。指着那五个很小的权重。如果 λ 取 3 呢？换成“θ 随惩罚的变化”视图，可以一次看到所有的 λ。</translation>
    </message>
    <message>
      <source>Lasso selects</source>
      <translation>Lasso 会做选择</translation>
    </message>
    <message>
      <source>Lasso charges for $|\theta|$ instead, with the same $\lambda = 0.3$. How many of the eight weights will be zero now?</source>
      <translation>Lasso 改为惩罚 $|\theta|$，仍取 $\lambda = 0.3$。这一次，八个权重中会有几个恰好为零？</translation>
    </message>
    <message>
      <source>Five, and just the useless ones. The pull of $|\theta|$ stays at full strength down to zero, so as $\lambda$ grows the features drop out one by one.</source>
      <translation>五个，恰好是无用的那五个。$|\theta|$ 的拉力直到零点都不减弱，所以随着 $\lambda$ 增大，特征会一个个退出。</translation>
    </message>
    <message>
      <source>Each curve follows one weight as λ grows: point at where it meets the axis, and stays. The three survivors have shrunk too, which is the price. What if λ is 1.5?</source>
      <translation>每条曲线是一个权重随 λ 的变化，指出它落到横轴并停住的位置。留下的三个权重也变小了，这是代价。如果 λ 取 1.5 呢？</translation>
    </message>
    <message>
      <source>Recap
- A square pulls hard from far away, and hardly at all from close by.
- An absolute value pulls the same at any distance.
- On errors, that tames wild rows: Huber, with $\delta$ near the usual error.
- On weights, it makes exact zeros: lasso, with fewer features as $\lambda$ grows.</source>
      <translation>小结
- 平方的拉力：远处很强，近处几乎为零。
- 绝对值的拉力：不论远近都一样。
- Huber 损失用它抑制离群点，$\delta$ 取正常误差的量级。
- Lasso 用它把权重压到零，$\lambda$ 越大，特征越少。</translation>
    </message>
    <message>
      <source>Return to the parabola and the V. Ask which cure they would use for a faulty sensor, and which for a thousand genes.</source>
      <translation>回到抛物线和 V 形。问大家：传感器偶尔出错，该用哪种方法？要从一千个基因里挑出几个呢？</translation>
    </message>
    <message>
      <source>New data has ten features, but you can afford to measure only four. Which penalty, and how much, keeps exactly four?</source>
      <translation>新数据有十个特征，但经费只够测量四个。用哪种惩罚、取多大，才能恰好留下四个？</translation>
    </message>
    <message>
      <source>Lasso with $\lambda = 0.5$ keeps x1, x4, x8 and x10, the four that made the data. Far less lets noise in, far more drops a real one, and ridge keeps all ten.</source>
      <translation>用 Lasso，取 $\lambda = 0.5$，留下 x1、x4、x8 和 x10，正是生成数据的那四个。$\lambda$ 太小会留下噪声，太大会丢掉有用的，岭回归则十个全留。</translation>
    </message>
    <message>
      <source>Let them try ridge first. Then ask for the smallest λ that works, and why it is better than the largest.</source>
      <translation>先让大家试试岭回归。再问：满足要求的最小 λ 是多少？它为什么比最大的那个好？</translation>
    </message>
    <message>
      <source>distance</source>
      <translation>里程</translation>
    </message>
    <message>
      <source>fare</source>
      <translation>车费</translation>
    </message>
    <message>
      <source>temperature</source>
      <translation>气温</translation>
    </message>
    <message>
      <source>daylight</source>
      <translation>日照</translation>
    </message>
    <message>
      <source>cloud</source>
      <translation>云量</translation>
    </message>
    <message>
      <source>rain</source>
      <translation>降雨量</translation>
    </message>
    <message>
      <source>humidity</source>
      <translation>湿度</translation>
    </message>
    <message>
      <source>wind</source>
      <translation>风速</translation>
    </message>
    <message>
      <source>weekend</source>
      <translation>周末</translation>
    </message>
    <message>
      <source>holiday</source>
      <translation>节假日</translation>
    </message>
    <message>
      <source>events</source>
      <translation>活动数</translation>
    </message>
    <message>
      <source>stations</source>
      <translation>站点数</translation>
    </message>
    <message>
      <source>hires</source>
      <translation>租车量</translation>
    </message>
    <message>
      <source>Made-up readings that fade toward a floor. Watch a find the height, b the speed and c the floor.</source>
      <translation>一组逐渐衰减到某个下限的模拟读数。a 决定幅度，b 决定衰减速度，c 决定下限，请观察它们如何收敛。</translation>
    </message>
    <message>
      <source>level</source>
      <translation>浓度</translation>
    </message>
    <message>
      <source>Made-up data with two hills, and two tanh units, which cannot make both. From one random start they build a hill. From another they dig the valley, at twice the loss.</source>
      <translation>模拟数据有两个峰，两个 tanh 单元无法同时拟合。从一个随机起点出发，网络拟合出一个峰；换一个起点，则拟合出中间的谷，损失是前者的两倍。</translation>
    </message>
    <message>
      <source>attendance</source>
      <translation>出勤率</translation>
    </message>
    <message>
      <source>result</source>
      <translation>结果</translation>
    </message>
    <message>
      <source>pass</source>
      <translation>及格</translation>
    </message>
    <message>
      <source>fail</source>
      <translation>不及格</translation>
    </message>
    <message>
      <source>part</source>
      <translation>部位</translation>
    </message>
    <message>
      <source>core</source>
      <translation>内核</translation>
    </message>
    <message>
      <source>ring</source>
      <translation>外环</translation>
    </message>
    <message>
      <source>A made-up wave, and two first guesses at its frequency. From w = 2.5 the curve locks on. From w = 2.2 it gives up and goes flat.</source>
      <translation>一组模拟的波形数据，频率取两个不同的初值。从 w = 2.5 出发，曲线与数据吻合；从 w = 2.2 出发，曲线逐渐变平。</translation>
    </message>
    <message>
      <source>height</source>
      <translation>高度</translation>
    </message>
    <message>
      <source>Steep walls around a nearly flat floor. A rate that is safe on the walls crawls on the floor.</source>
      <translation>四周陡峭，谷底近乎平坦。学习率要小到在陡坡上不发散，到了谷底就进展缓慢。</translation>
    </message>
    <message>
      <source>One minimum, and every gradient points straight away from it. Above α = 1 the steps overshoot ever more.</source>
      <translation>只有一个极小值，各处的负梯度都正对着它。学习率超过 α = 1 时，每一步都越过最低点，且越偏越远。</translation>
    </message>
    <message>
      <source>Small steps, until one lands on the cliff and its huge gradient throws θ far past the minimum.</source>
      <translation>起初步长很小；一旦落到悬崖上，梯度骤增，θ 便远远越过了极小值点。</translation>
    </message>
    <message>
      <source>Two valleys. The start decides which one the descent ends in: try the other side of the hill.</source>
      <translation>有两个山谷，收敛到哪一个取决于起点。试试从山的另一侧出发。</translation>
    </message>
    <message>
      <source>Newton's method seeks a place with no slope, and here it climbs to a maximum. Try plain descent.</source>
      <translation>牛顿法寻找的是梯度为零的点，在这里它收敛到了极大值点。试试普通梯度下降。</translation>
    </message>
    <message>
      <source>Four minima, all equally low. Drag the start around the hilltop and watch the path flip.</source>
      <translation>四个极小值一样低。绕着山顶拖动起点，观察轨迹如何突变。</translation>
    </message>
    <message>
      <source>Noise shakes θ out of the shallow minimum and into the deep one. Set it to 0 to see θ stay.</source>
      <translation>噪声使 θ 跳出较浅的极小值，落入较深的一个。把噪声设为 0，θ 就跳不出来了。</translation>
    </message>
    <message>
      <source>Far from the hole the ground is flat, and the gradient all but vanishes. Start closer.</source>
      <translation>远离凹坑的区域十分平坦，梯度几乎为零。试试把起点移近一些。</translation>
    </message>
    <message>
      <source>A minimum near every whole x and y. Descent finds the nearest, and the lowest is at the origin.</source>
      <translation>x、y 均为整数的每个点附近都有一个极小值。梯度下降只能找到最近的一个，而全局最小值在原点。</translation>
    </message>
    <message>
      <source>Steep across and gentle along, so the steps zigzag. Try momentum, or Newton's method.</source>
      <translation>一个方向陡，另一个方向缓，因此轨迹呈之字形。试试动量法或牛顿法。</translation>
    </message>
    <message>
      <source>The valley is easy to find and slow to follow. Compare the optimizers on it.</source>
      <translation>进入山谷很快，沿谷底前进却很慢。可以在这里比较各种优化器。</translation>
    </message>
    <message>
      <source>A start exactly on the ridge ends where there is no slope, and no minimum. Nudge it.</source>
      <translation>起点恰好在山脊上时，会停在梯度为零的鞍点，而非极小值点。试试稍微挪动起点。</translation>
    </message>
  </context>
</TS>
