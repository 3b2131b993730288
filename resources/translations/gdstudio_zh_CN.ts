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
      <translation>以 m 为除数标准化的特征</translation>
    </message>
    <message>
      <source>features standardized with m − 1</source>
      <translation>以 m − 1 为除数标准化的特征</translation>
    </message>
    <message>
      <source>features scaled from their minimum to their maximum</source>
      <translation>按最小值到最大值缩放的特征</translation>
    </message>
    <message>
      <source>all rows in each step</source>
      <translation>每一步使用所有行</translation>
    </message>
    <message>
      <source>one row at a time, in order</source>
      <translation>按顺序每次取一行</translation>
    </message>
    <message>
      <source>one row at a time, in order, with a pass over them counted as one iteration</source>
      <translation>按顺序每次取一行，遍历一轮算作一次迭代</translation>
    </message>
    <message>
      <source>The convention: {model}, with {gradient}, {scaling}, and {pace}.</source>
      <translation>所用约定：{model}，{gradient}，{scaling}，{pace}。</translation>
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
      <translation>循环太长，无法重演。请只给出最初几次迭代。</translation>
    </message>
    <message>
      <source>The rate was inferred: α = {rate}.</source>
      <translation>学习率是推断出来的：α = {rate}。</translation>
    </message>
    <message>
      <source>The numbers agree as closely as float32 allows, though not in their last digits.</source>
      <translation>这些数在 float32 的精度内吻合，但最后几位不同。</translation>
    </message>
    <message>
      <source>Some slips would take too long to rule out. Print the first few iterations too.</source>
      <translation>有些错误要花太长时间才能排除。请同时打印最初几次迭代。</translation>
    </message>
    <message>
      <source>These slips would print the same numbers here: {slips}.</source>
      <translation>以下错误在这里也会打印出相同的数：{slips}。</translation>
    </message>
    <message>
      <source>Your loop is correct: it gives every one of these numbers, to the digits printed.</source>
      <translation>你的循环是正确的：在打印的位数内，每个数都吻合。</translation>
    </message>
    <message>
      <source>Each of these slips gives your numbers: {slips}. Print more digits, or more iterations.</source>
      <translation>以下每种错误都能得出你的数：{slips}。请打印更多位数或更多次迭代。</translation>
    </message>
    <message>
      <source>A correct loop gives your numbers, but so does one with a slip: {slips}. Print θ with more digits, from the first iteration.</source>
      <translation>正确的循环能得出你的数，但有以下错误的循环也能：{slips}。请从第一次迭代起，用更多位数打印 θ。</translation>
    </message>
    <message>
      <source>These numbers are too few, or too short, to tell. Print more digits, or more iterations.</source>
      <translation>这些数太少或位数太短，无法判断。请打印更多位数或更多次迭代。</translation>
    </message>
    <message>
      <source>A correct loop at a slightly different rate gives nearly these numbers too. Give the rate.</source>
      <translation>学习率略有不同的正确循环也能得出几乎相同的数。请给出学习率。</translation>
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
      <translation>没有哪种约定或已知的错误能得出这些数，因此无法指出原因。</translation>
    </message>
    <message>
      <source>No cause was found. Label each line with its iteration, from the first, and give the rate.</source>
      <translation>没有找到原因。请从第一次迭代起，在每行标明迭代次数，并给出学习率。</translation>
    </message>
    <message>
      <source>No cause was found in the time that a check may take. Give the rate, and print the first few iterations.</source>
      <translation>在检查允许的时间内没有找到原因。请给出学习率，并打印最初几次迭代。</translation>
    </message>
    <message>
      <source>Give the rate that the loop used, and its start if that was not zero.</source>
      <translation>请给出循环所用的学习率；如果起点不是零，也请给出起点。</translation>
    </message>
    <message>
      <source>The loop's output has more than the limit of {limit} words and numbers.</source>
      <translation>循环的输出超过了 {limit} 个词和数的上限。</translation>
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
      <translation>梯度是对各行求和，却没有除以 m，因此每一步都是应有长度的 m 倍。</translation>
    </message>
    <message>
      <source>Each θ is updated before the next one's gradient is computed. All must be computed from the same θ.</source>
      <translation>每个 θ 都在计算下一个 θ 的梯度之前就更新了。所有梯度必须用同一组 θ 计算。</translation>
    </message>
    <message>
      <source>The step goes uphill: the gradient is added, or the error is y − h where it should be h − y.</source>
      <translation>这一步在上坡：梯度被加上了，或者误差写成了 y − h，而应为 h − y。</translation>
    </message>
    <message>
      <source>The gradient lacks its factor x, so every θ takes the intercept's step.</source>
      <translation>梯度少了因子 x，因此每个 θ 走的都是截距的那一步。</translation>
    </message>
    <message>
      <source>An (m, 1) array minus an (m,) array is an m × m table, so each prediction is compared with every y.</source>
      <translation>(m, 1) 数组减去 (m,) 数组会得到 m × m 的表，因此每个预测值都与所有 y 作了比较。</translation>
    </message>
    <message>
      <source>The error is computed once, before the loop, so every step is the same as the first.</source>
      <translation>误差只在循环之前计算了一次，因此每一步都与第一步相同。</translation>
    </message>
    <message>
      <source>The gradient's sum is not set back to zero, so each step carries all the gradients before it.</source>
      <translation>梯度的累加和没有清零，因此每一步都带上了之前的所有梯度。</translation>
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
      <translation>请给出要拟合的 FILE，或用 --formula 给出要下降的公式。</translation>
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
      <translation>新数据有 {n} 列，但拟合使用的是：{known}。</translation>
    </message>
    <message>
      <source>{name} must be a column, or rows that all have the same length.</source>
      <translation>{name} 必须是一列，或长度相同的若干行。</translation>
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
      <translation>逻辑回归需要有两个取值的目标，但 {name} 在每一行都是 {value}。</translation>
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
      <source>A landscape has no rows to predict.</source>
      <translation>地形没有可预测的行。</translation>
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
      <translation>至少要有一行，且噪声和随机种子不能为负。</translation>
    </message>
    <message>
      <source>The numbers are too large or too small to compute with. Change their unit.</source>
      <translation>数值过大或过小，无法计算。请更换单位。</translation>
    </message>
    <message>
      <source>Every row would be of class {name:d}. Change c₀, so that the boundary crosses the range of x.</source>
      <translation>所有行都将属于类别 {name:d}。请更改 c₀，使决策边界穿过 x 的范围。</translation>
    </message>
    <message>
      <source>The new rows have no column {name}. Their columns are: {known}.</source>
      <translation>新数据中没有 {name} 列。现有的列：{known}。</translation>
    </message>
    <message>
      <source>New row {row}, column {column}: the fit has never seen '{text}'. It knows: {known}.</source>
      <translation>新数据第 {row} 行，{column} 列：拟合时从未见过“{text}”。已知的值：{known}。</translation>
    </message>
    <message>
      <source>New row {row}, column {column}: '{text}' cannot be read as one date.</source>
      <translation>新数据第 {row} 行，{column} 列：“{text}”无法读作唯一的日期。</translation>
    </message>
    <message>
      <source>New row {row}, column {column}: '{text}' is not a number.</source>
      <translation>新数据第 {row} 行，{column} 列：“{text}”不是数字。</translation>
    </message>
    <message>
      <source>{name} is a session with {n:scene|scenes}, which would be lost.</source>
      <translation>{name} 是含有 {n} 个场景的会话，这些场景将会丢失。</translation>
    </message>
    <message>
      <source>The clipboard holds no text to paste.</source>
      <translation>剪贴板中没有可粘贴的文本。</translation>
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
      <source>{name} must be {expected}, not '{value}'.</source>
      <translation>{name} 必须是{expected}，而不是“{value}”。</translation>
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
      <translation>公式需要数字，而 {column} 列是文本。</translation>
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
      <translation>没有可用的行。{reason}</translation>
    </message>
    <message>
      <source>No row can be used: each is empty or left out.</source>
      <translation>没有可用的行：每一行都为空或已被排除。</translation>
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
      <translation>{name} 列的值既不是实数，也不是日期或文本。请将其转换为数字。</translation>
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
      <translation>地形没有可抽样的行。可加入噪声来模拟随机梯度下降。</translation>
    </message>
    <message>
      <source>A formula always works on the raw numbers.</source>
      <translation>公式总是使用原始数值。</translation>
    </message>
    <message>
      <source>Batch, Mini-batch and Stochastic</source>
      <translation>批量、小批量与随机</translation>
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
      <translation>{run} 最先满足停止条件，用了 {k} 次迭代。</translation>
    </message>
    <message>
      <source>{run} converged in {k:iteration|iterations}, but {other} ended lower.</source>
      <translation>{run} 迭代 {k} 次后收敛，但 {other} 最终的损失更低。</translation>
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
      <translation>远离最小值时，局部二次近似并不可靠，因此跳向它的最低点会冲过头。</translation>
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
      <translation>加入动量</translation>
    </message>
    <message>
      <source>Use momentum {beta}</source>
      <translation>改用动量 {beta}</translation>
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
      <translation>基于以 m − 1 标准化的数据</translation>
    </message>
    <message>
      <source>on min–max scaled data</source>
      <translation>基于最小–最大缩放的数据</translation>
    </message>
    <message>
      <source>A test share needs at least two usable rows.</source>
      <translation>划分测试集至少需要两行可用数据。</translation>
    </message>
    <message>
      <source>Converged to a local minimum after {k:iteration|iterations}.</source>
      <translation>迭代 {k} 次后收敛到局部最小值。</translation>
    </message>
    <message>
      <source>At rest on a saddle after {k:iteration|iterations}: this is no minimum.</source>
      <translation>迭代 {k} 次后停在鞍点：这不是最小值。</translation>
    </message>
    <message>
      <source>At rest on a maximum after {k:iteration|iterations}: this is no minimum.</source>
      <translation>迭代 {k} 次后停在最大值：这不是最小值。</translation>
    </message>
    <message>
      <source>Stalled on a plateau after {k:iteration|iterations}: this is no minimum.</source>
      <translation>迭代 {k} 次后停滞在平坦区：这不是最小值。</translation>
    </message>
    <message>
      <source>Newton's method seeks any place with no slope, uphill too, and found {place}.</source>
      <translation>牛顿法寻找任何斜率为零的位置，上坡也不例外，结果找到了 {place}。</translation>
    </message>
    <message>
      <source>Around {place} the ground is flat, so the gradient says nothing of the lower ground beyond.</source>
      <translation>{place} 附近地势平坦，因此从梯度看不出远处还有更低的地方。</translation>
    </message>
    <message>
      <source>Start on the slope</source>
      <translation>从斜坡上出发</translation>
    </message>
    <message>
      <source>At {place} there is no slope, but the loss falls in some direction.</source>
      <translation>{place} 处斜率为零，但损失沿某个方向仍会下降。</translation>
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
      <source>α = {rate} is above the limit {limit}, so each step overshoots by more than the last.</source>
      <translation>α = {rate} 超过了上限 {limit}，所以每一步都比上一步冲得更远。</translation>
    </message>
    <message>
      <source>α = {rate:3} is too large for the slopes on the way, so the steps overshoot.</source>
      <translation>对沿途的斜率而言，α = {rate:3} 太大，因此步子冲过了头。</translation>
    </message>
    <message>
      <source>After {k:iteration|iterations} it is {loss}, and still falling.</source>
      <translation>迭代 {k} 次后损失为 {loss}，且仍在下降。</translation>
    </message>
    <message>
      <source>No minimum this way: the loss falls for ever.</source>
      <translation>这个方向没有最小值：损失会一直下降。</translation>
    </message>
    <message>
      <source>No minimum this way: the loss falls until the formula cannot be computed.</source>
      <translation>这个方向没有最小值：损失一直下降，直到公式无法计算。</translation>
    </message>
    <message>
      <source>That is near {place}.</source>
      <translation>该处在 {place} 附近。</translation>
    </message>
    <message>
      <source>No minimum this way: the loss levels off while θ grows without end.</source>
      <translation>这个方向没有最小值：损失趋于平缓，而 θ 无限增大。</translation>
    </message>
    <message>
      <source>The steps leapt over a local minimum.</source>
      <translation>步子跃过了一个局部最小值。</translation>
    </message>
    <message>
      <source>J is {loss} here, but it falls lower elsewhere.</source>
      <translation>此处 J 为 {loss}，但别处还能降得更低。</translation>
    </message>
    <message>
      <source>Start near it</source>
      <translation>从它附近出发</translation>
    </message>
    <message>
      <source>J is {loss} here, but a lower minimum has J = {lower}, at {place}.</source>
      <translation>此处 J 为 {loss}，但 {place} 处有更低的最小值，J = {lower}。</translation>
    </message>
    <message>
      <source>This bowl has no other minimum.</source>
      <translation>这只“碗”没有其他最小值。</translation>
    </message>
    <message>
      <source>A search of the surroundings found no lower one.</source>
      <translation>在周围搜索后，没有找到更低的最小值。</translation>
    </message>
    <message>
      <source>The noise keeps θ jittering around a local minimum.</source>
      <translation>噪声使 θ 在局部最小值附近不停抖动。</translation>
    </message>
    <message>
      <source>Each sample pulls its own way, so θ jitters around a local minimum.</source>
      <translation>各个样本拉向不同的方向，因此 θ 在局部最小值附近抖动。</translation>
    </message>
    <message>
      <source>θ bounces around a local minimum: α = {rate:3} is too large to settle.</source>
      <translation>θ 在局部最小值附近来回跳动：α = {rate:3} 太大，无法稳定下来。</translation>
    </message>
    <message>
      <source>Turn the noise off</source>
      <translation>关闭噪声</translation>
    </message>
    <message>
      <source>Start here without noise</source>
      <translation>从这里开始，不加噪声</translation>
    </message>
    <message>
      <source>θ is on its way to a local minimum, at {place}.</source>
      <translation>θ 正走向 {place} 处的局部最小值。</translation>
    </message>
    <message>
      <source>θ is on its way to a saddle, at {place}.</source>
      <translation>θ 正走向 {place} 处的鞍点。</translation>
    </message>
    <message>
      <source>The loss is still falling, with no minimum in sight.</source>
      <translation>损失仍在下降，还看不到最小值。</translation>
    </message>
    <message>
      <source>α = {rate:3} is smaller than it need be.</source>
      <translation>α = {rate:3} 偏小，可以更大。</translation>
    </message>
    <message>
      <source>α = {rate:3} overshoots: the loss is higher than at the start.</source>
      <translation>α = {rate:3} 冲过了头：损失比起点还高。</translation>
    </message>
    <message>
      <source>This way of descending is slow here, and a quicker one exists.</source>
      <translation>这种下降方法在此较慢，另有更快的方法。</translation>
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
      <source>Every feature is zero in every row, so there is nothing to fit. Add the intercept.</source>
      <translation>所有特征在每一行都为零，无法拟合。请加上截距。</translation>
    </message>
    <message>
      <source>Ridge λ = {ridge} steepens every θ but the intercept, so the valley is {ratio:2} times longer than wide.</source>
      <translation>岭回归 λ = {ridge} 使截距以外的每个 θ 方向都变陡，因此山谷的长度是宽度的 {ratio:2} 倍。</translation>
    </message>
    <message>
      <source>The powers of {names} are so alike that the valley is {ratio:2} times longer than wide.</source>
      <translation>{names} 的各次幂过于相似，因此山谷的长度是宽度的 {ratio:2} 倍。</translation>
    </message>
    <message>
      <source>{names} carry nearly the same information, so the valley is {ratio:2} times longer than wide.</source>
      <translation>{names} 包含的信息几乎相同，因此山谷的长度是宽度的 {ratio:2} 倍。</translation>
    </message>
    <message>
      <source>{name} ({mean:3} ± {spread:2})</source>
      <translation>{name}（{mean:3} ± {spread:2}）</translation>
    </message>
    <message>
      <source>The valley is {ratio:2} times longer than wide, stretched by the scale of {columns}.</source>
      <translation>山谷被 {columns}的尺度拉长，长度是宽度的 {ratio:2} 倍。</translation>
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
      <translation>只有 {rows} 行，却有 {n} 个参数，因此有许多同样好的解。显示的是离起点最近的一个。</translation>
    </message>
    <message>
      <source>{names}: the same in every row, and so of no help.</source>
      <translation>{names}：每一行都相同，对拟合没有帮助。</translation>
    </message>
    <message>
      <source>The powers of {name} are too alike to tell apart in floating point, so a lower loss than the best shown may exist.</source>
      <translation>{name} 的各次幂过于相似，浮点运算无法区分，因此可能存在比所示最优值更低的损失。</translation>
    </message>
    <message>
      <source>{names}: these columns carry the same information, so many answers fit equally well. The one nearest the start is shown.</source>
      <translation>{names}：这些列包含相同的信息，因此有许多同样好的解。显示的是离起点最近的一个。</translation>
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
      <translation>所有训练样本都属于类别 {name}，没有可区分的对象。</translation>
    </message>
    <message>
      <source>Plain</source>
      <translation>普通</translation>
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
      <source>Newton</source>
      <translation>牛顿法</translation>
    </message>
    <message>
      <source>Line search</source>
      <translation>线搜索</translation>
    </message>
    <message>
      <source>Conjugate gradients</source>
      <translation>共轭梯度法</translation>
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
      <translation>起点太远，无法计算其损失。</translation>
    </message>
    <message>
      <source>Noise is for landscapes. On a table, stochastic descent has noise of its own.</source>
      <translation>噪声只用于地形。对于表格，随机梯度下降本身就带有噪声。</translation>
    </message>
    <message>
      <source>{optimizer} needs all the rows in each step, so the method must be batch.</source>
      <translation>{optimizer}的每一步都需要所有行，因此方法必须是批量。</translation>
    </message>
    <message>
      <source>{optimizer} needs the exact gradient, so there can be no noise.</source>
      <translation>{optimizer}需要精确的梯度，因此不能有噪声。</translation>
    </message>
    <message>
      <source>{optimizer} needs a smooth loss, and lasso has a corner at zero.</source>
      <translation>{optimizer}需要光滑的损失，而 Lasso 在零处有尖角。</translation>
    </message>
    <message>
      <source>The start has {given:number|numbers}, but the model has {needed}: {symbols}.</source>
      <translation>起点有 {given} 个数，但模型有 {needed} 个参数：{symbols}。</translation>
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
      <translation>最小–最大</translation>
    </message>
    <message>
      <source>Data</source>
      <translation>数据</translation>
    </message>
    <message>
      <source>Descend on standardized features, or on the raw numbers</source>
      <translation>在标准化后的特征上下降，或在原始数值上下降</translation>
    </message>
    <message>
      <source>Loss</source>
      <translation>损失</translation>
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
      <translation>误差（以目标的单位计）超过此值后，样本的拉力不再增大；留空则由残差的离散程度决定</translation>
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
      <source>Model</source>
      <translation>模型</translation>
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
      <translation>要下降的函数，例如 x^2 + 3y^2；有表格时，则是要拟合的曲线，例如 a*exp(-b*t)</translation>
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
      <translation>批量</translation>
    </message>
    <message>
      <source>Stochastic</source>
      <translation>随机</translation>
    </message>
    <message>
      <source>Mini-batch</source>
      <translation>小批量</translation>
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
      <translation>每个小批量的行数；默认取 32 与总行数四分之一中的较小者</translation>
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
      <translation>有放回地抽取、每轮打乱后各取一次，或按表格顺序</translation>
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
      <translation>决定抽到的行、随机起点和测试集</translation>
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
      <translation>继续至</translation>
    </message>
    <message>
      <source>Go on to this iteration whatever the stop rules say</source>
      <translation>无论停止条件如何，都继续到这次迭代</translation>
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
      <translation>动量法或 Nesterov 保留速度的比例</translation>
    </message>
    <message>
      <source>Smoothing ρ</source>
      <translation>平滑系数 ρ</translation>
    </message>
    <message>
      <source>The share of its mean squared gradient that RMSProp keeps</source>
      <translation>RMSProp 保留梯度平方均值的比例</translation>
    </message>
    <message>
      <source>β₁</source>
      <translation>β₁</translation>
    </message>
    <message>
      <source>The share of its mean gradient that Adam keeps</source>
      <translation>Adam 保留梯度均值的比例</translation>
    </message>
    <message>
      <source>β₂</source>
      <translation>β₂</translation>
    </message>
    <message>
      <source>The share of its mean squared gradient that Adam keeps</source>
      <translation>Adam 保留梯度平方均值的比例</translation>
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
      <translation>逆时衰减</translation>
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
      <translation>将系数拉向零，较弱的系数会恰好变为零</translation>
    </message>
    <message>
      <source>Test share</source>
      <translation>测试集比例</translation>
    </message>
    <message>
      <source>The fraction, or percentage, of rows kept aside for a test loss</source>
      <translation>留作计算测试损失的行所占的比例或百分比</translation>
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
      <translation>行数 × 参数个数为 {n}，上限是 {limit}。</translation>
    </message>
    <message>
      <source>{name} has values beyond ±{limit}, whose squares cannot be computed. Change their unit.</source>
      <translation>{name} 有超出 ±{limit} 的值，无法计算其平方。请更换单位。</translation>
    </message>
    <message>
      <source>No minimum: a boundary separates the classes, so θ grows without end.</source>
      <translation>没有最小值：两类可被一条边界完全分开，因此 θ 会无限增大。</translation>
    </message>
    <message>
      <source>Gradient descent cannot finish this fit in a reasonable time.</source>
      <translation>梯度下降无法在合理的时间内完成此拟合。</translation>
    </message>
    <message>
      <source>In some direction the loss has no curvature here, so H has no inverse and Newton has no step.</source>
      <translation>此处损失沿某个方向没有曲率，因此 H 不可逆，牛顿法无法迈步。</translation>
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
      <translation>在第 {k} 次迭代停止：海森矩阵是奇异的。</translation>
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
      <translation>α = {rate:3} 对这组数据来说太大。</translation>
    </message>
    <message>
      <source>α = {rate:3} is far above the safe {limit:3}, so the steps throw θ far past the answer.</source>
      <translation>α = {rate:3} 远高于安全值 {limit:3}，因此每一步都把 θ 抛到远离精确解的另一侧。</translation>
    </message>
    <message>
      <source>α = {rate:3} overshoots on some rows; below {limit:3} every row is safe.</source>
      <translation>α = {rate:3} 在某些行上会冲过头；小于 {limit:3} 则对每一行都安全。</translation>
    </message>
    <message>
      <source>Add ridge</source>
      <translation>加入岭回归惩罚</translation>
    </message>
    <message>
      <source>Steeper always fits better, so the loss falls for ever. Ridge gives it a minimum.</source>
      <translation>越陡拟合得越好，因此损失会一直下降。岭回归惩罚能使它有最小值。</translation>
    </message>
    <message>
      <source>‖θ‖ has grown from {before:3} to {now:3} since iteration {k}.</source>
      <translation>自第 {k} 次迭代以来，‖θ‖ 已从 {before:3} 增大到 {now:3}。</translation>
    </message>
    <message>
      <source>θ bounces around the exact answer: α = {rate:3} is too large to settle.</source>
      <translation>θ 在精确解附近来回跳动：α = {rate:3} 太大，无法稳定下来。</translation>
    </message>
    <message>
      <source>What is left is sampling noise: the loss averages {above:2} % above the best.</source>
      <translation>剩下的只是抽样噪声：损失平均比最优值高 {above:2}%。</translation>
    </message>
    <message>
      <source>Noise floor: each sample pulls its own way, so θ only jitters, on average {above:2} % above the best loss.</source>
      <translation>已到噪声下限：各个样本拉向不同的方向，θ 只是在抖动，损失平均比最优值高 {above:2}%。</translation>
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
      <translation>α = {rate:3} 实在太大：θ 剧烈振荡，拟合效果还不如直接取均值。</translation>
    </message>
    <message>
      <source>α = {rate:3} is above the safe {limit:3}, and θ zigzags.</source>
      <translation>α = {rate:3} 高于安全值 {limit:3}，θ 呈之字形摆动。</translation>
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
      <translation>大约还需要 {count} 百万次迭代。</translation>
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
      <translation>在当前设置下，α = {rate:3} 非常慢。</translation>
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
      <source>--{flag} is for a figure. Add --figure OUT.png.</source>
      <translation>--{flag} 用于导出图。请加上 --figure OUT.png。</translation>
    </message>
    <message>
      <source>The file does not open on a scene with a caption. Give --title the words themselves.</source>
      <translation>文件打开时的场景没有说明。请在 --title 后直接写出标题。</translation>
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
      <translation>公式或其斜率中出现了除以零</translation>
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
      <translation>公式中没有可供下降的量。请加入一个参数，例如 a。</translation>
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
      <source>A comma only parts the arguments of min or max. Write decimals with a point.</source>
      <translation>逗号只用于分隔 min 或 max 的自变量。小数请用小数点。</translation>
    </message>
    <message>
      <source>{text} was not expected here.</source>
      <translation>此处不应出现 {text}。</translation>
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
      <source>Reset</source>
      <translation>重置</translation>
    </message>
    <message>
      <source>The boundary starts wrong on purpose, so you can watch it turn. For θ = 0, set Start to Zero.</source>
      <translation>决策边界有意从错误的位置开始，以便观察它如何转动。若要从 θ = 0 开始，请将“起点”设为“零”。</translation>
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
      <source>{scene} (edited)</source>
      <translation>{scene}（已修改）</translation>
    </message>
    <message>
      <source>The solver failed: {error}. Your work is intact.</source>
      <translation>求解失败：{error}。你的工作未受影响。</translation>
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
      <translation>你的循环打印的内容</translation>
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
      <translation>不填则推断学习率，但无法发现缺少 1/m</translation>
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
      <translation>按你的约定、学习率和起点，把 gdstudio 设为正确的循环</translation>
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
      <translation>你的数会与当前表格上的各种循环比较。不会运行你的任何代码。</translation>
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
      <source>&amp;File</source>
      <translation>文件(&amp;F)</translation>
    </message>
    <message>
      <source>New</source>
      <translation>新建</translation>
    </message>
    <message>
      <source>New Sketch of Two Classes</source>
      <translation>新建二分类手绘</translation>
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
      <translation>预测新行…</translation>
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
      <source>Back to My Work</source>
      <translation>返回我的工作</translation>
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
      <translation>为什么我算的数对不上？</translation>
    </message>
    <message>
      <source>Keys</source>
      <translation>快捷键</translation>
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
      <translation>收起公式，改为拟合线性模型</translation>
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
      <source>The image is on the clipboard.</source>
      <translation>图像已复制到剪贴板。</translation>
    </message>
    <message>
      <source>Drawing the animation…</source>
      <translation>正在绘制动画…</translation>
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
      <translation>行数</translation>
    </message>
    <message>
      <source>How many rows to make</source>
      <translation>要生成多少行</translation>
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
      <translation>两类的重叠程度。取 1 时，拟合能找回真实系数。</translation>
    </message>
    <message>
      <source>y = c₀ + c₁x₁ + c₂x₂ + … + noise</source>
      <translation>y = c₀ + c₁x₁ + c₂x₂ + … + 噪声</translation>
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
      <translation>学习时间与成绩</translation>
    </message>
    <message>
      <source>One Parameter: y = θx</source>
      <translation>单个参数：y = θx</translation>
    </message>
    <message>
      <source>Four Rows, Batch</source>
      <translation>四行数据：批量</translation>
    </message>
    <message>
      <source>Four Rows, Stochastic</source>
      <translation>四行数据：随机</translation>
    </message>
    <message>
      <source>A Line of 2,000 Points</source>
      <translation>2,000 个点的直线</translation>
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
      <translation>指数衰减：自己输入的曲线</translation>
    </message>
    <message>
      <source>A Sine Wave: the Start Decides</source>
      <translation>正弦波：起点决定结果</translation>
    </message>
    <message>
      <source>A Network of Two Units</source>
      <translation>两个单元的神经网络</translation>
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
      <translation>批量与随机梯度下降</translation>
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
      <source>Bowl</source>
      <translation>碗</translation>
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
      <translation>噪声脱困</translation>
    </message>
    <message>
      <source>Hilltop</source>
      <translation>山顶</translation>
    </message>
    <message>
      <source>Predict New Rows</source>
      <translation>预测新行</translation>
    </message>
    <message>
      <source>New rows</source>
      <translation>新行</translation>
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
      <translation>没有可用于预测的拟合。</translation>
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
      <translation>输入或粘贴行，或打开文件。各列按名称匹配。</translation>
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
      <source>Session</source>
      <translation>会话</translation>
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
      <translation>你的工作仍处于打开状态。</translation>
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
      <source>Caption or question</source>
      <translation>说明或问题</translation>
    </message>
    <message>
      <source>Answer, shown at the end</source>
      <translation>答案，在结束时显示</translation>
    </message>
    <message>
      <source>My Work</source>
      <translation>我的工作</translation>
    </message>
    <message>
      <source>It keeps your changes and is saved, but Page Down passes it by</source>
      <translation>此项保留你的改动并随会话保存，但按 Page Down 时会跳过</translation>
    </message>
    <message>
      <source>Cure</source>
      <translation>解决办法</translation>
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
      <source>Nothing to fit yet</source>
      <translation>还没有可拟合的数据</translation>
    </message>
    <message>
      <source>Preparing the solver…</source>
      <translation>正在准备求解器…</translation>
    </message>
    <message>
      <source>Nothing to descend yet</source>
      <translation>还没有可下降的函数</translation>
    </message>
    <message>
      <source>Ready. Press Play to start the descent.</source>
      <translation>准备就绪。按“播放”开始下降。</translation>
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
      <source>{n:note|notes}</source>
      <translation>{n} 条提示</translation>
    </message>
    <message>
      <source>More</source>
      <translation>更多</translation>
    </message>
    <message>
      <source>The loss formula, optimizers, schedules and richer models</source>
      <translation>损失公式、优化器、学习率调度和更复杂的模型</translation>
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
      <source>As in a textbook loop</source>
      <translation>按教科书的循环</translation>
    </message>
    <message>
      <source>Raw data, a zero start, a constant rate, rows in order and a fixed count: the numbers of your own code</source>
      <translation>原始数据、从零开始、恒定学习率、按顺序取行、固定次数：与你自己的代码得出相同的数</translation>
    </message>
    <message>
      <source>Scaling</source>
      <translation>缩放</translation>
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
      <source>{n:column|columns}</source>
      <translation>{n} 列</translation>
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
      <source>Settings</source>
      <translation>设置</translation>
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
      <translation>取 1 即走完整的一步</translation>
    </message>
    <message>
      <source>no limit is known for this formula</source>
      <translation>此公式没有已知的上限</translation>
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
      <translation>与最小值点的距离</translation>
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
      <translation>{count} 步内未稳定</translation>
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
      <translation>从这里出发，{count} 步内未稳定</translation>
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
      <translation>让低处占更多的高度，使高坡旁的山谷也能看清</translation>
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
      <source>These two θ make a trough with no lowest point: see the θ path.</source>
      <translation>这两个 θ 构成一条没有最低点的沟槽：见“θ 轨迹”。</translation>
    </message>
    <message>
      <source>A slice: other θ as they are now</source>
      <translation>切片：其余 θ 取当前值</translation>
    </message>
    <message>
      <source>drag to turn</source>
      <translation>拖动可旋转</translation>
    </message>
    <message>
      <source>loss J</source>
      <translation>损失 J</translation>
    </message>
    <message>
      <source>exact answer</source>
      <translation>精确解</translation>
    </message>
    <message>
      <source>start</source>
      <translation>起点</translation>
    </message>
    <message>
      <source>θ has left the view</source>
      <translation>θ 已超出视图</translation>
    </message>
    <message>
      <source>J now = {loss}</source>
      <translation>当前 J = {loss}</translation>
    </message>
    <message>
      <source>Iteration {k}</source>
      <translation>第 {k} 次迭代</translation>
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
      <translation>各行的步长放大至 {n} 倍</translation>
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
      <translation>显示每一行的误差</translation>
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
      <source>the boundary is out of view</source>
      <translation>决策边界在视图之外</translation>
    </message>
    <message>
      <source>no boundary yet</source>
      <translation>尚无决策边界</translation>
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
      <translation>第 {n:d} 行</translation>
    </message>
    <message>
      <source>h(x) = {h:6}, error {error}</source>
      <translation>h(x) = {h:6}，误差 {error}</translation>
    </message>
    <message>
      <source>a sample of {n} rows</source>
      <translation>抽取的 {n} 行</translation>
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
      <source>slope ≈ 0</source>
      <translation>斜率 ≈ 0</translation>
    </message>
    <message>
      <source>slope {g}</source>
      <translation>斜率 {g}</translation>
    </message>
    <message>
      <source>Color each start by where this optimizer and rate take it</source>
      <translation>按当前优化器和学习率所到达的终点，为每个起点着色</translation>
    </message>
    <message>
      <source>Basins</source>
      <translation>吸引域</translation>
    </message>
    <message>
      <source>Gradient</source>
      <translation>梯度</translation>
    </message>
    <message>
      <source>Show the way downhill everywhere</source>
      <translation>显示各处的下坡方向</translation>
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
      <translation>{name}在视野之外</translation>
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
      <translation>显示每次运行的损失比其局部最小值高多少</translation>
    </message>
    <message>
      <source>Above minimum</source>
      <translation>与最小值之差</translation>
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
      <translation>J 与局部最小值之差</translation>
    </message>
    <message>
      <source>J above the best</source>
      <translation>J 与最优值之差</translation>
    </message>
    <message>
      <source>At the local minimum, J = 0.</source>
      <translation>在局部最小值处，J = 0。</translation>
    </message>
    <message>
      <source>An exact fit: the best loss is 0.</source>
      <translation>可完全拟合：最优损失为 0。</translation>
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
      <translation>局部最小值</translation>
    </message>
    <message>
      <source>local minimum: {loss}</source>
      <translation>局部最小值：{loss}</translation>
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
      <translation>最小值，J = {loss:3}</translation>
    </message>
    <message>
      <source>lowest of {count} minima found, J = {loss:3}</source>
      <translation>找到的 {count} 个最小值中最低的，J = {loss:3}</translation>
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
      <translation>最大值</translation>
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
      <translation>逐行</translation>
    </message>
    <message>
      <source>Show the step that each single row asks for</source>
      <translation>显示每个样本各自想走的一步</translation>
    </message>
    <message>
      <source>Contours of J, with the other θ held where they are now.</source>
      <translation>J 的等高线，其余 θ 固定为当前值。</translation>
    </message>
    <message>
      <source>the step that one row asks for</source>
      <translation>单行样本给出的一步</translation>
    </message>
    <message>
      <source>Newton's quadratic at θ</source>
      <translation>牛顿法在 θ 处的二次近似</translation>
    </message>
    <message>
      <source>Each line is one value of the loss J.</source>
      <translation>每条线对应损失 J 的一个值。</translation>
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
      <source>θ keeps growing</source>
      <translation>θ 不断增大</translation>
    </message>
    <message>
      <source>next step</source>
      <translation>下一步</translation>
    </message>
    <message>
      <source>Start Here</source>
      <translation>从这里开始</translation>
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
      <translation>让视图重新适应本次运行</translation>
    </message>
    <message>
      <source>◉ misclassified</source>
      <translation>◉ 分类错误</translation>
    </message>
    <message>
      <source>◉ beyond δ: pulls no harder</source>
      <translation>◉ 超出 δ：拉力不再增大</translation>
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
      <translation>第 {n:d} 行</translation>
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
      <translation>最小–最大缩放后的 θ</translation>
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
      <translation>{name}，最小–最大缩放</translation>
    </message>
    <message>
      <source>working out the loss…</source>
      <translation>正在计算损失…</translation>
    </message>
    <message>
      <source>Up</source>
      <translation>纵轴</translation>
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
      <translation>J 无界之处已截断</translation>
    </message>
    <message>
      <source>θ by iteration</source>
      <translation>θ 随迭代的变化</translation>
    </message>
    <message>
      <source>No minimum: θ keeps growing.</source>
      <translation>没有最小值：θ 不断增大。</translation>
    </message>
    <message>
      <source>This run reaches no minimum.</source>
      <translation>本次运行不会到达最小值。</translation>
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
      <translation>轮次</translation>
    </message>
    <message>
      <source>rows processed</source>
      <translation>已处理样本数</translation>
    </message>
    <message>
      <source>Measure of progress</source>
      <translation>进度的度量</translation>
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
      <source>Views</source>
      <translation>视图</translation>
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
      <translation>本次运行所通向的最小值。换个起点也许能到达更低的。</translation>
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
      <translation>当前 {now}，局部最小值处为 {value}</translation>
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
      <translation>行</translation>
    </message>
    <message>
      <source>{product} of the other {n} rows</source>
      <translation>其余 {n} 行的 {product}</translation>
    </message>
    <message>
      <source>(noise)</source>
      <translation>（噪声）</translation>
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
      <translation>{units}；g 是到达第 k 步所用的梯度</translation>
    </message>
    <message>
      <source>Each row's gradient is the one that led to it</source>
      <translation>每行的梯度是到达该行所用的梯度</translation>
    </message>
    <message>
      <source>This run has other settings than your loop. Check My Loop can match them.</source>
      <translation>本次运行的设置与你的循环不同。“检查我的循环”可以使两者一致。</translation>
    </message>
    <message>
      <source>This is the first step that differs.</source>
      <translation>这是第一个出现差异的步骤。</translation>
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
      <translation>没有最小值</translation>
    </message>
    <message>
      <source>stalled</source>
      <translation>已停滞</translation>
    </message>
    <message>
      <source>diverged</source>
      <translation>已发散</translation>
    </message>
    <message>
      <source>Runs</source>
      <translation>运行对比</translation>
    </message>
    <message>
      <source>Let the controls change the selected run</source>
      <translation>让控件作用于所选的运行</translation>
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
      <translation>与最小值点的距离</translation>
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
      <source>How far θ is from the run's own local minimum</source>
      <translation>θ 与本次运行自己的局部最小值点相距多远</translation>
    </message>
    <message>
      <source>How far θ is from the exact answer</source>
      <translation>θ 与精确解的距离</translation>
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
      <source>slope</source>
      <translation>斜率</translation>
    </message>
    <message>
      <source>the other {n} rows</source>
      <translation>其余 {n} 行</translation>
    </message>
    <message>
      <source>Σ over {n:row|rows}</source>
      <translation>{n} 行求和 Σ</translation>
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
      <source>Copy Text</source>
      <translation>复制文本</translation>
    </message>
    <message>
      <source>H is not defined here, so Newton has no step.</source>
      <translation>H 在此处没有定义，因此牛顿法无法迈步。</translation>
    </message>
    <message>
      <source>H is singular: in some direction the loss has no curvature here, so H⁻¹g does not exist.</source>
      <translation>H 是奇异的：此处损失沿某个方向没有曲率，因此 H⁻¹g 不存在。</translation>
    </message>
    <message>
      <source>The loss curves down in some direction here, so d aims at a saddle or a maximum.</source>
      <translation>此处损失沿某个方向向下弯曲，因此 d 指向鞍点或最大值。</translation>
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
      <translation>（否则 p 会指向上坡）</translation>
    </message>
    <message>
      <source>(where the loss stops falling)</source>
      <translation>（损失不再下降之处）</translation>
    </message>
    <message>
      <source>At the noise floor. {sentence}</source>
      <translation>已达噪声下限。{sentence}</translation>
    </message>
    <message>
      <source>Unfinished. {sentence}</source>
      <translation>尚未完成。{sentence}</translation>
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
      <translation>{method}：α = {rate:6}，基于 {rows} 行最小–最大缩放的数据。</translation>
    </message>
    <message>
      <source>{method}: α = {rate:6} on {rows:row|rows} of standardized data.</source>
      <translation>{method}：α = {rate:6}，基于 {rows} 行标准化数据。</translation>
    </message>
    <message>
      <source>{method}: α = {rate:6} on {rows:row|rows} of raw data.</source>
      <translation>{method}：α = {rate:6}，基于 {rows} 行原始数据。</translation>
    </message>
    <message>
      <source>One knob</source>
      <translation>一个旋钮</translation>
    </message>
    <message>
      <source>The line y = θx has one knob, θ. As the line swings up to the points, what will the dot on the parabola do?</source>
      <translation>直线 y = θx 只有一个旋钮 θ。当直线转向这些点时，抛物线上的圆点会怎样移动？</translation>
    </message>
    <message>
      <source>It slides to the bottom, at θ = 1.89, and the loss falls from 11.6 to 0.167. Every line on the left is one point on the right, and the best line is the lowest point.</source>
      <translation>它滑到最低点 θ = 1.89，损失从 11.6 降到 0.167。左边的每条直线都对应右边的一个点，最好的直线就是最低的那个点。</translation>
    </message>
    <message>
      <source>From the other side</source>
      <translation>从另一侧出发</translation>
    </message>
    <message>
      <source>Now θ starts at 4, and it cannot see the bottom. How does it know which way to go?</source>
      <translation>现在 θ 从 4 出发，而且它看不见最低点。它怎么知道该往哪边走？</translation>
    </message>
    <message>
      <source>It feels the slope under its feet, 13.4 at the start, and steps the opposite way. It ends at 1.89 again, because a parabola has only one bottom.</source>
      <translation>它只看脚下的斜率（起点处为 13.4），朝反方向迈步。最终仍停在 1.89，因为抛物线只有一个最低点。</translation>
    </message>
    <message>
      <source>It brakes by itself</source>
      <translation>自动刹车</translation>
    </message>
    <message>
      <source>The learning rate α stays the same all the way. Will every step be the same length?</source>
      <translation>学习率 α 自始至终不变。每一步的长度都一样吗？</translation>
    </message>
    <message>
      <source>No: the first step is 0.3 long and the tenth only 0.063. A step is α times the slope, and the slope fades near the bottom, so the descent brakes by itself.</source>
      <translation>不一样：第一步长 0.3，第十步只有 0.063。步长等于 α 乘以斜率，越往下斜率越小，于是自动刹车。</translation>
    </message>
    <message>
      <source>The first step</source>
      <translation>第一步</translation>
    </message>
    <message>
      <source>Follow the arithmetic from the four errors to the new θ. The loss is 314.25 now: what will this one step make it?</source>
      <translation>跟着算式，从四个误差算到新的 θ。现在损失是 314.25：走完这一步会变成多少？</translation>
    </message>
    <message>
      <source>At θ = (0.6675, 1.65) the loss is 77.3, about a quarter of what it was. The table has moved on to the next step, where every error is about half as large.</source>
      <translation>在 θ = (0.6675, 1.65) 处，损失为 77.3，约为原来的四分之一。表格已换成下一步的计算，每个误差都只剩大约一半。</translation>
    </message>
    <message>
      <source>The second step</source>
      <translation>第二步</translation>
    </message>
    <message>
      <source>The same recipe again: predict, subtract, multiply by x, average, step. Can you guess the next loss?</source>
      <translation>同样的步骤再来一遍：预测、相减、乘以 x、取平均、迈步。你能猜出下一个损失吗？</translation>
    </message>
    <message>
      <source>It is 19.1, about a quarter again. The errors have halved once more, and the loss is made of their squares.</source>
      <translation>是 19.1，又是大约四分之一。误差再次减半，而损失由误差的平方构成。</translation>
    </message>
    <message>
      <source>Ten times the step</source>
      <translation>十倍的步长</translation>
    </message>
    <message>
      <source>Back to the start, with the same gradient but α = 0.1. Does ten times the step make ten times the progress?</source>
      <translation>回到起点，梯度不变，但 α = 0.1。十倍的步长能带来十倍的进展吗？</translation>
    </message>
    <message>
      <source>No: the loss leaps from 314 to 5,135. Every error has changed sign and grown, because the direction was right but the step went far past the bottom.</source>
      <translation>不能：损失从 314 猛增到 5,135。每个误差都变了符号，而且更大了，因为方向虽对，这一步却远远越过了最低点。</translation>
    </message>
    <message>
      <source>Now repeat</source>
      <translation>不断重复</translation>
    </message>
    <message>
      <source>These rows obey y = 2x₁ + 3x₂ exactly. At α = 0.01, how many such steps does it take to find the 2 and the 3?</source>
      <translation>这几行数据恰好满足 y = 2x₁ + 3x₂。取 α = 0.01，要走多少步才能找到 2 和 3？</translation>
    </message>
    <message>
      <source>It takes 1,490 steps, although the first 10 remove over 99.9 % of the loss. Gradient descent is nothing more than the step you just did, repeated.</source>
      <translation>需要 1,490 步，尽管前 10 步就消除了 99.9% 以上的损失。梯度下降无非就是把刚才那一步不断重复。</translation>
    </message>
    <message>
      <source>Too small</source>
      <translation>太小</translation>
    </message>
    <message>
      <source>We start with care, at α = 0.01. How many steps to the bottom?</source>
      <translation>先谨慎一点，取 α = 0.01。走到最低点要多少步？</translation>
    </message>
    <message>
      <source>It takes 152 steps, as each covers only 6 % of the way that is left. A small rate is safe, but you pay for it in time.</source>
      <translation>需要 152 步，因为每一步只走完剩余距离的 6%。小学习率很安全，代价是时间。</translation>
    </message>
    <message>
      <source>About right</source>
      <translation>正合适</translation>
    </message>
    <message>
      <source>Now α = 0.1, ten times as large. How many steps this time?</source>
      <translation>现在取 α = 0.1，是刚才的十倍。这次要多少步？</translation>
    </message>
    <message>
      <source>Only 10 steps, against 152. Each now covers 64 % of the way that is left.</source>
      <translation>只要 10 步，而刚才是 152 步。现在每一步能走完剩余距离的 64%。</translation>
    </message>
    <message>
      <source>Too large</source>
      <translation>太大</translation>
    </message>
    <message>
      <source>Larger was better, so try α = 0.29. Will it beat ten steps?</source>
      <translation>既然越大越快，那就试试 α = 0.29。它能少于十步吗？</translation>
    </message>
    <message>
      <source>No, it takes 61 steps. Each one jumps over the bottom and lands on the far wall, only a little lower than before.</source>
      <translation>不能，它用了 61 步。每一步都越过最低点，落到对面的坡上，只比之前低一点点。</translation>
    </message>
    <message>
      <source>Over the edge</source>
      <translation>越过上限</translation>
    </message>
    <message>
      <source>Just a little more: α = 0.33. Slower still, or something worse?</source>
      <translation>再大一点点：α = 0.33。只是更慢，还是会更糟？</translation>
    </message>
    <message>
      <source>Every step points downhill, yet lands higher than the last. Above the limit of 0.314 for this data, the loss grows without end.</source>
      <translation>每一步都朝着下坡方向，落点却一次比一次高。一旦超过这组数据的上限 0.314，损失就会无限增大。</translation>
    </message>
    <message>
      <source>The perfect rate</source>
      <translation>完美的学习率</translation>
    </message>
    <message>
      <source>Between too small and too large lies a perfect rate. How few steps could be enough?</source>
      <translation>在太小和太大之间，有一个完美的学习率。最少几步就够了？</translation>
    </message>
    <message>
      <source>Just 1: at α = 0.157, half the limit, the step lands on the bottom. That works only because a single parabola has a single curvature.</source>
      <translation>只要 1 步：α = 0.157 恰为上限的一半，一步就落在最低点。这全靠抛物线只有一个曲率。</translation>
    </message>
    <message>
      <source>Steepest is not straightest</source>
      <translation>最陡不等于最直</translation>
    </message>
    <message>
      <source>Two knobs, intercept and slope; each contour joins lines of equal loss. Will θ head straight for the star?</source>
      <translation>现在有截距和斜率两个旋钮，同一条等高线上损失相等。θ 会径直奔向星号吗？</translation>
    </message>
    <message>
      <source>No: it goes down the steepest way, at right angles to the contours. After 15 steps the loss is down from 467 to 1.33, but the intercept is 0.64 and should be 3.</source>
      <translation>不会：它沿最陡的方向下降，与等高线垂直。15 步后损失从 467 降到 1.33，但截距才 0.64，应为 3。</translation>
    </message>
    <message>
      <source>Along the valley</source>
      <translation>沿着谷底</translation>
    </message>
    <message>
      <source>Fifteen steps brought us to the valley floor, and the line looks nearly right. How many more to the star?</source>
      <translation>十五步就到了谷底，直线看上去也差不多了。还要多少步才能到星号？</translation>
    </message>
    <message>
      <source>About 3,000 more, to reach y = 3 + 3.27x. Along the floor a higher intercept makes up for a lower slope, so the loss hardly changes and the steps are tiny.</source>
      <translation>还要大约 3,000 步，才得到 y = 3 + 3.27x。沿着谷底，截距增大正好弥补斜率减小，损失几乎不变，所以步子极小。</translation>
    </message>
    <message>
      <source>The bowl behind the map</source>
      <translation>地图背后的碗</translation>
    </message>
    <message>
      <source>The contours are a map of this bowl, seen from above. If we start on the opposite wall, where will θ end?</source>
      <translation>等高线就是这只“碗”的俯视图。如果从对面的坡上出发，θ 会停在哪里？</translation>
    </message>
    <message>
      <source>At the same star, θ = (3, 3.27). The squared error of a line makes one bowl with one bottom, so no start can be trapped anywhere else.</source>
      <translation>还是那个星号，θ = (3, 3.27)。平方误差的碗只有一个最低点，从哪里出发都不会困在别处。</translation>
    </message>
    <message>
      <source>Zigzag</source>
      <translation>之字形</translation>
    </message>
    <message>
      <source>Another valley, from noisy exam marks. If we push α up to 0.53 to hurry along the floor, what will the path look like?</source>
      <translation>换一条山谷：有噪声的考试成绩。为了走快些，把 α 提高到 0.53，轨迹会怎样？</translation>
    </message>
    <message>
      <source>It zigzags from wall to wall, and creeps along the floor. The steep direction limits α to 0.566, and the flat direction has to make do with that.</source>
      <translation>它在两壁之间来回振荡，沿谷底却很慢。陡的方向把 α 限制在 0.566 以内，缓的方向只能将就。</translation>
    </message>
    <message>
      <source>Raw numbers</source>
      <translation>原始数值</translation>
    </message>
    <message>
      <source>Rent from floor area, with areas of 30 to 140 m². Are 2,000 steps enough to fit one straight line?</source>
      <translation>用面积（30 到 140 m²）预测租金。拟合一条直线，2,000 步够吗？</translation>
    </message>
    <message>
      <source>Not nearly: the intercept has crept to 16 and should be 302. Large values of x make the valley about 250 times longer than it is wide.</source>
      <translation>远远不够：截距才爬到 16，而正确值是 302。x 的数值很大，使山谷的长度约为宽度的 250 倍。</translation>
    </message>
    <message>
      <source>No room for a larger rate</source>
      <translation>学习率无法再大</translation>
    </message>
    <message>
      <source>Too slow? Will it help to raise α from 0.0002 to 0.0003?</source>
      <translation>太慢了？把 α 从 0.0002 提高到 0.0003 有用吗？</translation>
    </message>
    <message>
      <source>It diverges, because the slope cannot bear a rate above 0.000239. The intercept needs a far larger one, and both must share the same α.</source>
      <translation>它发散了：斜率承受不了超过 0.000239 的学习率。截距需要大得多的 α，可两者只能共用一个。</translation>
    </message>
    <message>
      <source>A round bowl</source>
      <translation>圆形的碗</translation>
    </message>
    <message>
      <source>Standardize: subtract the mean area and divide by its standard deviation. How many steps now?</source>
      <translation>标准化：面积减去均值，再除以标准差。现在要多少步？</translation>
    </message>
    <message>
      <source>Only 30, in a straight line. The valley has become a round bowl, so downhill points at the answer and α can be 0.3.</source>
      <translation>只要 30 步，而且走的是直线。山谷变成了圆碗，下坡方向正对着答案，α 也可以取到 0.3。</translation>
    </message>
    <message>
      <source>The same line</source>
      <translation>同一条直线</translation>
    </message>
    <message>
      <source>We changed the numbers. If the raw run has all the time it needs, will the two find the same line?</source>
      <translation>我们改动了数值。如果给原始数据足够的时间，两者会找到同一条直线吗？</translation>
    </message>
    <message>
      <source>Yes, both find rent = 302 + 11·area: one in 30 steps, the other in about 300,000. Standardizing changes the journey, not the destination.</source>
      <translation>会，两者都得到 rent = 302 + 11·area：一个用 30 步，另一个用约 300,000 步。标准化改变的是路程，而不是终点。</translation>
    </message>
    <message>
      <source>A race</source>
      <translation>一场比赛</translation>
    </message>
    <message>
      <source>Stochastic uses one random row a step, at α = 0.01; batch uses all four, at α = 0.001. Which gets J below 0.01 first?</source>
      <translation>随机法每步取一行，α = 0.01；批量法用全部四行，α = 0.001。谁先让 J 小于 0.01？</translation>
    </message>
    <message>
      <source>Stochastic is there in 281 steps, and batch is still short after 1,000. But was that a fair race?</source>
      <translation>随机法 281 步就到了，批量法走了 1,000 步还没到。可是，这场比赛公平吗？</translation>
    </message>
    <message>
      <source>A fair race</source>
      <translation>公平的比赛</translation>
    </message>
    <message>
      <source>The two had different rates, so give both α = 0.01. Which of them needs fewer steps now?</source>
      <translation>刚才两者的学习率不同。现在都取 α = 0.01：谁用的步数更少？</translation>
    </message>
    <message>
      <source>It is close: 241 steps for batch and 281 for stochastic, and other draws can reverse that. The first race was won by the rate, not by the method.</source>
      <translation>相差不大：批量法 241 步，随机法 281 步，换一组抽样还可能反过来。上一场比赛赢在学习率，而不是方法。</translation>
    </message>
    <message>
      <source>Noisy data</source>
      <translation>有噪声的数据</translation>
    </message>
    <message>
      <source>Now 200 noisy rows, which no line fits exactly. Stepping on one row at a time, will θ come to rest on the star?</source>
      <translation>现在有 200 行带噪声的数据，没有直线能完全拟合。每步只用一行，θ 会停在星号上吗？</translation>
    </message>
    <message>
      <source>Never: it gets close, and then jitters. Even at the star each row pulls its own way, and only their average is zero.</source>
      <translation>永远不会：它靠近后就不停抖动。即使在星号处，各行也拉向不同的方向，只是平均为零。</translation>
    </message>
    <message>
      <source>Count the cost</source>
      <translation>算算成本</translation>
    </message>
    <message>
      <source>A batch step reads 200 rows, a stochastic step just one. Counting rows read, which gets close first?</source>
      <translation>批量法每步读 200 行，随机法每步只读一行。按读过的行数算，谁先接近答案？</translation>
    </message>
    <message>
      <source>Stochastic comes within 10 % of the best loss after 168 rows, and batch after 37,200. But only batch settles: cheap steps are rough, and precise ones are dear.</source>
      <translation>随机法读 168 行就与最优损失相差不到 10%，批量法要读 37,200 行。但只有批量法能稳定下来：便宜的步子粗糙，精确的步子昂贵。</translation>
    </message>
    <message>
      <source>The middle way</source>
      <translation>折中之道</translation>
    </message>
    <message>
      <source>A mini-batch averages 16 rows a step. How much jitter is left?</source>
      <translation>小批量法每步对 16 行取平均。抖动还会剩下多少？</translation>
    </message>
    <message>
      <source>Its loss hovers about 16 times closer to the best, for 16 times the work a step. The batch size is a dial between cost and precision.</source>
      <translation>它的损失与最优值的差距缩小到约 1/16，每步的计算量则是 16 倍。批量大小就是在成本与精度之间调节的旋钮。</translation>
    </message>
    <message>
      <source>When the loss is small</source>
      <translation>损失足够小时</translation>
    </message>
    <message>
      <source>First rule: stop when J &lt; 0.01. These rows obey y = 2x₁ + 3x₂, so will we get the 2 and the 3?</source>
      <translation>第一条规则：J &lt; 0.01 时停止。这几行满足 y = 2x₁ + 3x₂，我们能得到 2 和 3 吗？</translation>
    </message>
    <message>
      <source>No: it stops at θ = (1.83, 3.07). Along a flat valley the loss can be small while θ is still well off.</source>
      <translation>不能：它停在 θ = (1.83, 3.07)。在平缓的山谷里，损失可以很小，而 θ 仍然差得不少。</translation>
    </message>
    <message>
      <source>A rule that never fires</source>
      <translation>永不触发的规则</translation>
    </message>
    <message>
      <source>The same rule, J &lt; 0.01, on noisy exam marks. When will it stop?</source>
      <translation>同样的规则 J &lt; 0.01，用在有噪声的考试成绩上。它什么时候停？</translation>
    </message>
    <message>
      <source>Never: even the best line has a loss of 9.11, so only the cap of 1,000 steps ends the run. Always set a cap.</source>
      <translation>永远不会：即使最好的直线，损失也有 9.11，只能靠 1,000 步的上限来结束。一定要设置迭代上限。</translation>
    </message>
    <message>
      <source>When the loss stops falling</source>
      <translation>损失不再下降时</translation>
    </message>
    <message>
      <source>Second rule: stop when a step changes J by less than 1. The loss starts near 840,000, so surely that is strict enough?</source>
      <translation>第二条规则：一步之内 J 的变化小于 1 时停止。损失起初约为 840,000，这总够严格了吧？</translation>
    </message>
    <message>
      <source>It stops after 14 steps with a loss of 10,130, when 4,102 is possible. A flat curve may mean a slow valley, not the bottom.</source>
      <translation>它 14 步后就停了，损失为 10,130，而最优值是 4,102。曲线变平，可能只是进了平缓的山谷，而不是到了最低点。</translation>
    </message>
    <message>
      <source>A rule you can trust</source>
      <translation>可信的规则</translation>
    </message>
    <message>
      <source>The same flats and the same rule, but standardized, with α = 0.3. Will it stop too early again?</source>
      <translation>同样的公寓数据、同样的规则，但先做标准化，取 α = 0.3。它还会过早停止吗？</translation>
    </message>
    <message>
      <source>This time it stops after 20 steps, within 0.1 % of the best loss. In a round bowl with a good rate, little progress does mean little is left.</source>
      <translation>这次它在 20 步后停止，与最优损失相差不到 0.1%。在圆碗里，只要学习率合适，进展很小就确实意味着所剩无几。</translation>
    </message>
    <message>
      <source>A rolling ball</source>
      <translation>滚动的小球</translation>
    </message>
    <message>
      <source>Momentum keeps 90 % of its last step, like a rolling ball. At the same α, will it beat plain descent down this valley?</source>
      <translation>动量法保留上一步的 90%，就像滚动的小球。α 相同时，它能比普通梯度下降更快吗？</translation>
    </message>
    <message>
      <source>Easily, in 345 steps against 4,290. Pushes across the valley cancel out, while pushes along it add up.</source>
      <translation>轻松获胜：345 步对 4,290 步。横跨山谷的推力相互抵消，沿着山谷的推力则不断累加。</translation>
    </message>
    <message>
      <source>Too little friction</source>
      <translation>摩擦太小</translation>
    </message>
    <message>
      <source>If keeping 90 % is good, is keeping 99 % better?</source>
      <translation>既然保留 90% 效果不错，保留 99% 会更好吗？</translation>
    </message>
    <message>
      <source>No, it takes 1,574 steps instead of 345. With so little friction the ball rolls past the star again and again.</source>
      <translation>不会，它用了 1,574 步，而不是 345 步。摩擦太小，小球一次又一次地冲过星号。</translation>
    </message>
    <message>
      <source>A rate for each θ</source>
      <translation>每个 θ 各有步长</translation>
    </message>
    <message>
      <source>Adam scales each θ's step by the size of its own gradients. Who wins on raw floor areas, in a far longer valley?</source>
      <translation>Adam 按每个 θ 自身梯度的大小来缩放步长。在原始面积那条更长的山谷里，谁会赢？</translation>
    </message>
    <message>
      <source>Adam, in about 650 steps; momentum needs 30,000 and plain descent 300,000. Adam can use α = 10 here, while the others diverge at 0.0005.</source>
      <translation>Adam 赢了，约 650 步；动量法要 30,000 步，普通梯度下降要 300,000 步。Adam 在这里可以用 α = 10，另外两者取 0.0005 就发散了。</translation>
    </message>
    <message>
      <source>No free lunch</source>
      <translation>没有免费的午餐</translation>
    </message>
    <message>
      <source>The same three on the same flats, now standardized into a round bowl. Who wins this time?</source>
      <translation>还是这三种方法、这组公寓数据，但已标准化成圆碗。这次谁会赢？</translation>
    </message>
    <message>
      <source>Plain descent, in 30 steps; momentum and Adam overshoot, and each needs more than 150. They are cures for a long valley, and here there is none.</source>
      <translation>普通梯度下降赢了，只用 30 步；动量法和 Adam 都冲过了头，各需 150 步以上。它们是对付狭长山谷的办法，而这里没有山谷。</translation>
    </message>
    <message>
      <source>Clean data</source>
      <translation>干净的数据</translation>
    </message>
    <message>
      <source>Twenty students, their hours of study and their marks. How many marks is one more hour worth?</source>
      <translation>二十名学生的学习时间和成绩。多学一小时能多得几分？</translation>
    </message>
    <message>
      <source>About 4.1 marks an hour. No row is far from the line, so every row has a small say in it.</source>
      <translation>每小时约 4.1 分。没有哪一行离直线很远，所以每一行对直线的影响都不大。</translation>
    </message>
    <message>
      <source>One typing error</source>
      <translation>一处录入错误</translation>
    </message>
    <message>
      <source>The first mark is typed 60 too high, and we start from the good line. How much of the loss is that one row in twenty?</source>
      <translation>第一个成绩被多录了 60 分，我们从正确的直线出发。二十行中的这一行占了多少损失？</translation>
    </message>
    <message>
      <source>It is 98 % at the start, because errors are squared. To appease that one row, the slope drops from 4.1 to 2.4.</source>
      <translation>起初占 98%，因为误差要取平方。为了迁就这一行，斜率从 4.1 降到了 2.4。</translation>
    </message>
    <message>
      <source>The same error, elsewhere</source>
      <translation>同样的错误，换个位置</translation>
    </message>
    <message>
      <source>The same 60 marks too many, but in a middle row. Why does the slope survive this time?</source>
      <translation>同样多录了 60 分，但这次是中间的一行。为什么斜率没有被带偏？</translation>
    </message>
    <message>
      <source>The line rises by 3 marks, but its slope only goes from 4.1 to 4.0. It is a seesaw: a row far from the middle has leverage, and one at the pivot has almost none.</source>
      <translation>直线整体抬高了 3 分，斜率却只从 4.1 变为 4.0。这就像跷跷板：离中心远的点杠杆作用大，支点处的点几乎没有。</translation>
    </message>
    <message>
      <source>Leave it out</source>
      <translation>把它排除</translation>
    </message>
    <message>
      <source>We check the first mark, find the error and leave that row out. Could more steps have repaired the line instead?</source>
      <translation>核实第一个成绩有误后，我们排除了这一行。若不排除，多迭代几步能修好直线吗？</translation>
    </message>
    <message>
      <source>No: that descent had converged, on the best line for the wrong data. Without the bad row, the slope goes from 2.4 back to 4.2.</source>
      <translation>不能：那次下降已经收敛，找到的正是错误数据的最佳直线。排除这一行后，斜率从 2.4 回到了 4.2。</translation>
    </message>
    <message>
      <source>Too simple</source>
      <translation>过于简单</translation>
    </message>
    <message>
      <source>We fit the ten dots, and keep the ten triangles aside as a test. How well can a straight line do?</source>
      <translation>用十个圆点来拟合，留下十个三角形作测试。一条直线能做得多好？</translation>
    </message>
    <message>
      <source>Badly on both: the loss is 0.29 in training and 0.24 on the test. The model is too stiff for the data, which is underfitting.</source>
      <translation>两边都很差：训练损失 0.29，测试损失 0.24。模型对这组数据来说太僵硬，这就是欠拟合。</translation>
    </message>
    <message>
      <source>Just right</source>
      <translation>恰到好处</translation>
    </message>
    <message>
      <source>Add x² as a feature, so that the line can bend. Will the test rows gain as well as the dots?</source>
      <translation>加入特征 x²，让直线可以弯曲。测试样本也会受益吗？</translation>
    </message>
    <message>
      <source>Yes: the training loss falls to 0.024 and the test loss to 0.051. The curve has caught the pattern that both sets share.</source>
      <translation>会：训练损失降到 0.024，测试损失降到 0.051。曲线抓住了两组数据共有的规律。</translation>
    </message>
    <message>
      <source>Too clever</source>
      <translation>聪明过头</translation>
    </message>
    <message>
      <source>Powers up to x⁸ give nine parameters for ten dots. As the training loss falls, what will the test loss do?</source>
      <translation>加到 x⁸，十个圆点对应九个参数。训练损失不断下降时，测试损失会怎样？</translation>
    </message>
    <message>
      <source>It falls at first and then climbs to 0.95, while the training loss goes below 0.001. The curve has learned the noise, which is overfitting.</source>
      <translation>它先下降，随后升到 0.95，而训练损失降到了 0.001 以下。曲线把噪声也学了进去，这就是过拟合。</translation>
    </message>
    <message>
      <source>Keep all nine parameters, but charge for large ones, with ridge λ = 0.03. Can a worse fit predict better?</source>
      <translation>仍用九个参数，但以岭回归（λ = 0.03）惩罚大系数。拟合变差，预测反而会更好吗？</translation>
    </message>
    <message>
      <source>Yes: the test loss drops from 0.95 to 0.044. Wild bends need huge coefficients, and those now cost more than they gain.</source>
      <translation>能：测试损失从 0.95 降到 0.044。剧烈的弯曲需要很大的系数，而现在这样做得不偿失。</translation>
    </message>
    <message>
      <source>Too much ridge</source>
      <translation>惩罚过重</translation>
    </message>
    <message>
      <source>If a little ridge is good, what about λ = 10?</source>
      <translation>既然一点惩罚有好处，那 λ = 10 呢？</translation>
    </message>
    <message>
      <source>The curve is pressed too flat to follow the dots, and the test loss is back up at 0.22. Choose λ by the loss on rows that the fit has not seen.</source>
      <translation>曲线被压得太平，跟不上数据，测试损失回升到 0.22。应当根据未参与拟合的数据上的损失来选择 λ。</translation>
    </message>
    <message>
      <source>Made-up readings that fade toward a floor. Watch a find the height, b the speed and c the floor.</source>
      <translation>虚构的读数，逐渐衰减到一个下限。看 a 如何找到高度，b 找到速度，c 找到下限。</translation>
    </message>
    <message>
      <source>Made-up data with two hills, and two tanh units, which cannot make both. From one random start they build a hill. From another they dig the valley, at twice the loss.</source>
      <translation>虚构的数据有两座山，而两个 tanh 单元无法同时拟合它们。从一个随机起点出发，它们堆出一座山；从另一个出发，则挖出山谷，损失是前者的两倍。</translation>
    </message>
    <message>
      <source>A made-up wave, and two first guesses at its frequency. From w = 2.5 the curve locks on. From w = 2.2 it gives up and goes flat.</source>
      <translation>一条虚构的波，以及对其频率的两个初始猜测。从 w = 2.5 出发，曲线能对上波形；从 w = 2.2 出发，它会放弃并变平。</translation>
    </message>
    <message>
      <source>Steep walls around a nearly flat floor. A rate that is safe on the walls crawls on the floor.</source>
      <translation>陡坡围着几乎平坦的谷底。在坡上安全的学习率，到了谷底就慢如爬行。</translation>
    </message>
    <message>
      <source>One minimum, and every gradient points straight away from it. Above α = 1 the steps overshoot ever more.</source>
      <translation>只有一个最小值，每个梯度都正好背向它。α = 1 以上，每一步都冲得更远。</translation>
    </message>
    <message>
      <source>Small steps, until one lands on the cliff and its huge gradient throws θ far past the minimum.</source>
      <translation>步子一直很小，直到某一步落在悬崖上，巨大的梯度把 θ 远远抛过最小值。</translation>
    </message>
    <message>
      <source>Two valleys. The start decides which one the descent ends in: try the other side of the hill.</source>
      <translation>两个山谷。起点决定下降停在哪一个：试试山的另一侧。</translation>
    </message>
    <message>
      <source>Newton's method seeks a place with no slope, and here it climbs to a maximum. Try plain descent.</source>
      <translation>牛顿法寻找斜率为零的位置，在这里它爬上了最大值。试试普通梯度下降。</translation>
    </message>
    <message>
      <source>Four minima, all equally low. Drag the start around the hilltop and watch the path flip.</source>
      <translation>四个最小值，一样低。绕着山顶拖动起点，看轨迹如何跳变。</translation>
    </message>
    <message>
      <source>Noise shakes θ out of the shallow minimum and into the deep one. Set it to 0 to see θ stay.</source>
      <translation>噪声把 θ 从浅的最小值中抖出来，落入深的那个。把噪声设为 0，θ 就会留在原处。</translation>
    </message>
    <message>
      <source>Far from the hole the ground is flat, and the gradient all but vanishes. Start closer.</source>
      <translation>远离凹坑处地势平坦，梯度几乎消失。请从更近处出发。</translation>
    </message>
    <message>
      <source>A minimum near every whole x and y. Descent finds the nearest, and the lowest is at the origin.</source>
      <translation>x 和 y 的每个整数点附近都有一个最小值。梯度下降会找到最近的，而最低的在原点。</translation>
    </message>
    <message>
      <source>Steep across and gentle along, so the steps zigzag. Try momentum, or Newton's method.</source>
      <translation>横向陡、纵向缓，因此步子呈之字形。试试动量法或牛顿法。</translation>
    </message>
    <message>
      <source>The valley is easy to find and slow to follow. Compare the optimizers on it.</source>
      <translation>山谷容易找到，沿着它走却很慢。在这里比较一下各个优化器。</translation>
    </message>
    <message>
      <source>A start exactly on the ridge ends where there is no slope, and no minimum. Nudge it.</source>
      <translation>起点恰好在山脊上，就会停在斜率为零却不是最小值的地方。把起点挪动一点。</translation>
    </message>
  </context>
</TS>
