using System;
using System.Collections.Generic;
using System.IO;
using DshComputer.Interop;

namespace DshComputer
{
    /// <summary>UTF-8 lines on the raw standard streams; Console.In and Console.Out would use the console's code page.</summary>
    internal sealed class Channel
    {
        public const int MaxLineBytes = 16 * 1024 * 1024;
        private readonly Stream input = Console.OpenStandardInput();
        private readonly Stream output = Console.OpenStandardOutput();

        public Channel()
        {
            // An app that we launch must not hold the pipes open, or write into them.
            foreach (int stream in new[] { Kernel32.STD_INPUT_HANDLE, Kernel32.STD_OUTPUT_HANDLE, Kernel32.STD_ERROR_HANDLE })
            {
                Kernel32.SetHandleInformation(Kernel32.GetStdHandle(stream), Kernel32.HANDLE_FLAG_INHERIT, 0);
            }
            Kernel32.SetStdHandle(Kernel32.STD_INPUT_HANDLE, IntPtr.Zero);
            Kernel32.SetStdHandle(Kernel32.STD_OUTPUT_HANDLE, IntPtr.Zero);
        }

        /// <summary>Null stands for a line past the limit, which is not kept.</summary>
        public IEnumerable<byte[]> Lines()
        {
            var chunk = new byte[65536];
            var line = new List<byte>();
            for (int count = input.Read(chunk, 0, chunk.Length); count > 0; count = input.Read(chunk, 0, chunk.Length))
            {
                for (int at = 0; at < count; at++)
                {
                    if (chunk[at] == '\n')
                    {
                        yield return line.Count > MaxLineBytes ? null : line.ToArray();
                        line = new List<byte>();
                    }
                    else if (line.Count <= MaxLineBytes) line.Add(chunk[at]);
                }
            }
        }

        public void Write(byte[] line)
        {
            // In one piece, or the host would be woken twice.
            Array.Resize(ref line, line.Length + 1);
            line[line.Length - 1] = (byte)'\n';
            lock (output)
            {
                try
                {
                    output.Write(line, 0, line.Length);
                    output.Flush();
                }
                catch (IOException)
                {
                    // The host has gone. The end of stdin follows, and held keys must still be released then.
                }
            }
        }
    }
}
