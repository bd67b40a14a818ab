// The other libraries' side of each workload. It is bundled and runs in the browser; each function does its work once.
import * as tf from "@tensorflow/tfjs-core";
import { setWasmPaths } from "@tensorflow/tfjs-backend-wasm";
import brain from "brain.js/dist/browser.js";
import DecisionTree from "decision-tree";
import { DecisionTreeClassifier } from "ml-cart";

const column = (x, at) => x.map((row) => row[at]);
const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;

function rescaled(x, scale) {
  const scales = x[0].map((_, at) => scale(column(x, at)));
  return x.map((row) => row.map((value, at) => (value - scales[at][0]) / scales[at][1]));
}

const standardised = (x) => rescaled(x, (values) => [mean(values), Math.sqrt(mean(values.map((value) => value * value)) - mean(values) ** 2)]);
const unit = (x) => rescaled(x, (values) => [Math.min(...values), Math.max(...values) - Math.min(...values)]);
const wrong = (y, verdict) => y.filter((own, row) => verdict(row) !== own).length;
const loudest = (scores) => scores.indexOf(Math.max(...scores));

/** Each takes the table and prepares, untimed, and gives `run`, which is timed, and `result`, which reads its outcome. */
window.rivals = {
  async start(folder) {
    setWasmPaths(folder);
    await tf.setBackend("wasm");
    if (!(await tf.env().getAsync("WASM_HAS_SIMD_SUPPORT"))) throw new Error("tfjs is without SIMD");
  },

  network({ x, y, classes }, { layers, epochs }) {
    const data = standardised(x).map((input, row) => ({ input, output: Array.from({ length: classes }, (_, at) => Number(at === y[row])) }));
    return {
      run() {
        const network = new brain.NeuralNetwork({ hiddenLayers: layers });
        if (network.train(data, { iterations: epochs, errorThresh: 1e-30, learningRate: 0.5, momentum: 1e-9 }).iterations !== epochs) throw new Error("brain.js stopped early");
        return network;
      },
      result: (network) => wrong(y, (row) => loudest([...network.run(data[row].input)])) / y.length,
    };
  },

  categoricalTree({ x, y }) {
    const rows = x.map((row, at) => ({ ...row, class: `k${y[at]}` }));
    return {
      run() {
        const tree = new DecisionTree("class", Object.keys(x[0]));
        tree.train(rows);
        return tree;
      },
      result: (tree) => wrong(y, (row) => Number(tree.predict(rows[row]).slice(1))) / y.length,
    };
  },

  numericTree: ({ x, y }) => ({
    run() {
      const tree = new DecisionTreeClassifier({ gainFunction: "gini", minNumSamples: 1, gainThreshold: 0 });
      tree.train(x, y);
      return tree;
    },
    result: (tree) => ((verdicts) => wrong(y, (row) => verdicts[row]) / y.length)(tree.predict(x)),
  }),

  // Squared distances by one matrix product, which is the library's fastest way.
  leaveOneOut({ x, y }) {
    const [points, far] = [tf.tensor2d(unit(x)), tf.mul(tf.eye(x.length), 1e9)];
    const run = () => tf.tidy(() => tf.argMin(tf.add(tf.sub(tf.sum(tf.square(points), 1), tf.matMul(tf.mul(points, 2), points, false, true)), far), 1).dataSync());
    return { run, result: (nearest) => wrong(y, (row) => y[nearest[row]]) / y.length };
  },

  kMeans({ x }, { start, rounds }) {
    const points = tf.tensor2d(unit(x));
    const run = () =>
      tf.tidy(() => {
        let centres = tf.tensor2d(start);
        for (let round = 1; ; round++) {
          const gaps = tf.sub(tf.sum(tf.square(centres), 1), tf.matMul(points, tf.mul(centres, 2), false, true));
          const members = tf.cast(tf.oneHot(tf.argMin(gaps, 1), start.length), "float32");
          if (round === rounds) return tf.add(tf.sum(tf.min(gaps, 1)), tf.sum(tf.square(points))).dataSync()[0];
          centres = tf.div(tf.matMul(members, points, true), tf.expandDims(tf.sum(members, 0), 1));
        }
      });
    return { run, result: (spread) => spread };
  },

  // The distances over the chosen features are kept, and each candidate's are added to them.
  add({ x, y }, { count }) {
    const scaled = standardised(x);
    const run = () =>
      tf.tidy(() => {
        const gaps = x[0].map((_, at) => ((values) => tf.squaredDifference(values, tf.expandDims(values, 1)))(tf.tensor1d(column(scaled, at))));
        let [base, left, best] = [tf.mul(tf.eye(x.length), 1e9), gaps.map((_, at) => at), null];
        for (let round = 0; round < count; round++) {
          const errors = left.map((at) => ((nearest) => wrong(y, (row) => y[nearest[row]]))(tf.tidy(() => tf.argMin(tf.add(base, gaps[at]), 1).dataSync())));
          best = Math.min(...errors);
          base = tf.add(base, gaps[left.splice(errors.indexOf(best), 1)[0]]);
        }
        return best;
      });
    return { run, result: (errors) => errors / y.length };
  },

  /** The winner at 512 × 512 places around the points. A layer is its neurons' weights, each with its bias last. */
  regions({ x, classes }, { layers }) {
    const inputs = layers.length > 1 ? standardised(x) : unit(x);
    const along = (axis, step) => ((least, most) => least + (most - least) * ((1.4 * (step + 0.5)) / 512 - 0.2))(Math.min(...column(inputs, axis)), Math.max(...column(inputs, axis)));
    const [across, up] = [0, 1].map((axis) => Array.from({ length: 512 }, (_, step) => along(axis, step)));
    const places = tf.tensor2d(up.flatMap((v) => across.flatMap((u) => [u, v])), [512 * 512, 2]);
    const tensors = layers.map((layer) => [tf.transpose(tf.tensor2d(layer.map((own) => own.slice(0, -1)))), tf.tensor1d(layer.map((own) => own.at(-1)))]);
    const through = (a, [b, bias], layer) => tf.fused.matMul({ a, b, bias, activation: layer + 1 < layers.length ? "sigmoid" : "linear" });
    return {
      run: () => tf.tidy(() => tf.argMax(tensors.reduce(through, places), 1).dataSync()),
      result: (winners) => Array.from({ length: classes }, (_, own) => winners.filter((winner) => winner === own).length / winners.length),
    };
  },
};
