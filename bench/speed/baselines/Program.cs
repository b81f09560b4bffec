using System;
using System.Collections.Generic;
using System.Drawing;
using System.Drawing.Imaging;
using System.IO;
using System.Linq;
using System.Runtime.Serialization;
using System.Threading;
using DshComputer.Interop;

namespace DshComputer
{
    /// <summary>Takes the place of the helper's entry point, and does the same work in the plainest way.</summary>
    public static class Program
    {
        private static readonly Guid CUIAutomation8 = new Guid("e22ad333-b25f-460c-83d0-0581107395c9");

        [MTAThread]
        public static int Main(string[] args)
        {
            return Run(args, () => (IUIAutomation2)Activator.CreateInstance(Type.GetTypeFromCLSID(CUIAutomation8)));
        }

        public static int Run(string[] args, Func<IUIAutomation2> createAutomation)
        {
            Display.UsePhysicalPixels();
            var methods = new MethodTable();
            methods.Add<Subject, Amount>("walk", (subject, call) =>
            {
                IUIAutomation2 automation = createAutomation();
                return new Amount { count = Walk(automation.get_ControlViewWalker(), automation.ElementFromHandle(new IntPtr(subject.window))) };
            });
            methods.Add<Subject, Amount>("copyScreen", (subject, call) => new Amount { count = CopyScreen(new Window(subject.window).Bounds) });
            var places = new Dictionary<string, Point>();
            methods.Add<Subject, Amount>("click", (subject, call) =>
            {
                if (!places.ContainsKey(subject.name)) places[subject.name] = PlaceOf(createAutomation(), subject);
                return new Amount { count = Click(places[subject.name]) };
            });
            using (var server = new Server(new Channel(), methods)) server.Serve(Timeout.Infinite);
            return 0;
        }

        /// <summary>Asks for each of the product's properties singly.</summary>
        /// <returns>The number of elements.</returns>
        private static int Walk(IUIAutomationTreeWalker walker, IUIAutomationElement root)
        {
            int count = 0;
            foreach (IUIAutomationElement element in Branch(walker, root))
            {
                foreach (int property in NodeReader.Properties) element.GetCurrentPropertyValue(property);
                count++;
            }
            return count;
        }

        private static IEnumerable<IUIAutomationElement> Branch(IUIAutomationTreeWalker walker, IUIAutomationElement root)
        {
            yield return root;
            for (IUIAutomationElement child = walker.GetFirstChildElement(root); child != null; child = walker.GetNextSiblingElement(child))
            {
                foreach (IUIAutomationElement element in Branch(walker, child)) yield return element;
            }
        }

        private static Point PlaceOf(IUIAutomation2 automation, Subject subject)
        {
            IUIAutomationElement named = Branch(automation.get_ControlViewWalker(), automation.ElementFromHandle(new IntPtr(subject.window)))
                .First(element => subject.name.Equals(element.GetCurrentPropertyValue(UiaProperty.Name)));
            var box = (double[])named.GetCurrentPropertyValue(UiaProperty.BoundingRectangle);
            return new Point((int)(box[0] + (box[2] / 2)), (int)(box[1] + (box[3] / 2)));
        }

        /// <summary>With no check of any kind, and no wait.</summary>
        /// <returns>The number of events.</returns>
        private static int Click(Point point)
        {
            INPUT[] events = new[] { InputEvents.MoveTo(point, Display.VirtualScreen), InputEvents.Button("left", true), InputEvents.Button("left", false) };
            InputEvents.Send(events);
            return events.Length;
        }

        /// <returns>The size of the PNG, which is not sent.</returns>
        private static int CopyScreen(Rectangle area)
        {
            using (var bitmap = new Bitmap(area.Width, area.Height, PixelFormat.Format32bppRgb))
            using (var stream = new MemoryStream())
            {
                using (Graphics graphics = Graphics.FromImage(bitmap)) graphics.CopyFromScreen(area.Location, Point.Empty, area.Size);
                bitmap.Save(stream, ImageFormat.Png);
                return (int)stream.Length;
            }
        }
    }

    [DataContract]
    public sealed class Subject
    {
        [DataMember] public int window;

        /// <summary>Of the element to click.</summary>
        [DataMember] public string name;
    }

    [DataContract]
    public sealed class Amount
    {
        [DataMember] public int count;
    }
}
