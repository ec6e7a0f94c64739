function isPrime(number) {
  for (let divisor = 2; divisor * divisor <= number; divisor++) if (number % divisor === 0) return false
  return number > 1
}

export default function countPrimes({ from, to }) {
  let primes = 0
  for (let number = from; number < to; number++) if (isPrime(number)) primes++
  return { primes, machine: process.ppid }
}
