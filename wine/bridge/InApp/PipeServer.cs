using System;
using System.Diagnostics;
using System.IO;
using System.IO.Pipes;
using System.Threading;

namespace DshComputer.InApp;

/// <summary>Serves the app's providers, with a thread for each connection, since a call may last as long as a dialog.</summary>
internal static class PipeServer
{
    private const int BufferBytes = 64 * 1024;

    public static void Start()
    {
        using var process = Process.GetCurrentProcess();
        string name = Wire.NameFor(process.Id);
        var sign = new EventWaitHandle(false, EventResetMode.ManualReset, name);
        InBackground(() =>
        {
            using (sign)
            {
                Accept(name);
            }
        });
    }

    private static void Accept(string name)
    {
        var objects = new ObjectTable();
        while (true)
        {
            var pipe = new NamedPipeServerStream(
                name, PipeDirection.InOut, NamedPipeServerStream.MaxAllowedServerInstances, PipeTransmissionMode.Byte, PipeOptions.None, BufferBytes, BufferBytes);
            try
            {
                pipe.WaitForConnection();
                InBackground(() => Serve(pipe, objects));
            }
            catch (IOException)
            {
                // The client ended as it connected.
                pipe.Dispose();
            }
        }
    }

    private static void Serve(Stream pipe, ObjectTable objects)
    {
        objects.AddClient();
        try
        {
            var input = new BufferedStream(pipe, BufferBytes);
            while (true)
            {
                var request = (object?[])Wire.Receive(input)!;
                bool isOfForms = (Operation)request[1]! is Operation.DescribeControls or Operation.ReadAccessible;
                Array.ForEach((int[])request[0]!, objects.Release);
                Wire.Send(pipe, isOfForms ? FormsRequests.Answer(request) : Requests.Answer(request, objects));
            }
        }
        catch (IOException)
        {
            objects.RemoveClient();
            pipe.Dispose();
        }
    }

    private static void InBackground(ThreadStart work) => new Thread(work) { IsBackground = true, Name = "UIA bridge" }.Start();
}
